from django.db import models, transaction
from django.db.models import F
from django.utils.decorators import method_decorator
from django.views import View


class Account(models.Model):
    balance = models.IntegerField()


class LedgerEntry(models.Model):
    account = models.ForeignKey(Account, on_delete=models.CASCADE)
    amount = models.IntegerField()


@method_decorator(transaction.atomic, name="delete")
class Teller(View):
    @method_decorator(transaction.atomic)
    def dispatch(self, request, *args, **kwargs):
        return super().dispatch(request, *args, **kwargs)


class Pay(Teller):
    def post(self, request, pk, amount):
        Account.objects.filter(pk=pk).update(balance=F("balance") - amount)
        LedgerEntry.objects.create(account_id=pk, amount=amount)
