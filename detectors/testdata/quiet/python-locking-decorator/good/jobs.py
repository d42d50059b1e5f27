from django.db import models
from django_pglocks import advisory_lock


class Rota(models.Model):
    name = models.CharField(max_length=80)


@advisory_lock("rota")
def ensure(name):
    if not Rota.objects.filter(name=name).exists():
        Rota.objects.create(name=name)
