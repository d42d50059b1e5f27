from celery import shared_task
from django.db import transaction
from .models import Order
from celery import Task

class TxTask(Task):
    def apply_async(self, *a, **k):
        transaction.on_commit(lambda: super(TxTask, self).apply_async(*a, **k))
@shared_task(base=TxTask)
def ship(pk):
    print(Order.objects.get(pk=pk))
@transaction.atomic
def create(request):
    o = Order.objects.create(total=1)
    ship.delay(o.pk)
