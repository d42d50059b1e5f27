from .models import Entry

from django.db.models import F

def add_fee(request, pk):
    order = Entry.objects.get(pk=pk).order
    order.total = F("total") + 5
    order.save()
