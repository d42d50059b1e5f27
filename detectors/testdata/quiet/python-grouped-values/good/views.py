from django.db import models
from django.db.models import Count
from django.http import JsonResponse


class Event(models.Model):
    kind = models.CharField(max_length=20)


def kinds(request):
    return JsonResponse(list(Event.objects.values_list("kind", flat=True).distinct()), safe=False)


def events_per_kind(request):
    return JsonResponse(list(Event.objects.values("kind").annotate(total=Count("id"))), safe=False)
