from django.db import models


class Slot(models.Model):
    shelf = models.IntegerField()
    name = models.CharField(max_length=40)


def set_slots(request, shelf):
    Slot.objects.filter(shelf=shelf).delete()
    for name in request.POST.getlist("name"):
        Slot.objects.create(shelf=shelf, name=name)
