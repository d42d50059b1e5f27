from django.db import transaction
from rest_framework import serializers
from .models import Order, Entry

class S(serializers.Serializer):
    def create(self, data):
        o = Order.objects.create(total=1)
        Entry.objects.create(order=o, amount=1)
        return o
@transaction.atomic
def create(request):
    s = S(data=request.POST)
    s.is_valid(raise_exception=True)
    s.save()
