from celery import shared_task
from .models import Order
@shared_task
def fulfil(pk):
    print(Order.objects.get(pk=pk).total)
