from django.contrib.postgres.fields import CICharField
from django.db import models, transaction
from django.db.models import F
from django.db.models.functions import Lower
from django.http import JsonResponse
from django.utils.decorators import method_decorator
from django.views import View


class Account(models.Model):
    email = models.EmailField()
    handle = CICharField(max_length=30, unique=True)
    balance = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("email"), name="account_email")]


class LedgerEntry(models.Model):
    account = models.ForeignKey(Account, on_delete=models.CASCADE)
    amount = models.IntegerField()


def join(request):
    email = request.POST["email"]
    if not Account.objects.filter(email=email).exists():
        Account.objects.create(email=email)
    return JsonResponse({})


def reserve(request):
    handle = request.POST["handle"]
    if not Account.objects.filter(handle=handle).exists():
        Account.objects.create(handle=handle)
    return JsonResponse({})


class Withdrawal(View):
    @method_decorator(transaction.atomic)
    def post(self, request, pk, amount):
        Account.objects.filter(pk=pk).update(balance=F("balance") - amount)
        LedgerEntry.objects.create(account_id=pk, amount=amount)
        return JsonResponse({})
