from .models import Entry

def add_fee(request, pk):
    order = Entry.objects.get(pk=pk).order
    order.total += 5
    order.save()  # want lost-update
