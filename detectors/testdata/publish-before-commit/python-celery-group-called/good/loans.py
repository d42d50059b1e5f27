from celery import group, shared_task
from django.db import models, transaction


class Loan(models.Model):
    title = models.CharField(max_length=80)


@shared_task
def print_slip(pk):
    print(Loan.objects.get(pk=pk).title)


@transaction.atomic
def borrow(request):
    loan = Loan.objects.create(title=request.POST["title"])
    transaction.on_commit(lambda: group(print_slip.si(loan.pk))())
