from django_q.tasks import async_task
from django.db import models, transaction


class Loan(models.Model):
    title = models.CharField(max_length=80)


@transaction.atomic
def borrow(request):
    loan = Loan.objects.create(title=request.POST["title"])
    transaction.on_commit(lambda: async_task("loans.fetch_from_stack", loan.pk))
