from django.db import transaction
from django.views import View
from .models import Account

class AtomicMixin:
    def dispatch(self, request, *args, **kwargs):
        with transaction.atomic():
            return super().dispatch(request, *args, **kwargs)
class Pay(AtomicMixin, View):
    def post(self, request, pk):
        a = Account.objects.select_for_update().get(pk=pk)
        a.balance -= 5
        a.save()
