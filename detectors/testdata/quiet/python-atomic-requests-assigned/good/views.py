from .models import Account

def pay(request, pk):
    a = Account.objects.select_for_update().get(pk=pk)
    a.balance -= 5
    a.save()
