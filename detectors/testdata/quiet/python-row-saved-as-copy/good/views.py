from django.db import models
from django.http import JsonResponse


class Routine(models.Model):
    week = models.IntegerField()


def copy(request, pk):
    routine = Routine.objects.get(pk=pk)
    routine.pk = None
    routine.week = routine.week + 1
    routine.save()
    return JsonResponse({"id": routine.pk})
