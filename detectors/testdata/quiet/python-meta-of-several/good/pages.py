from django.db import models


class Dated(models.Model):
    class Meta:
        abstract = True


class Noted(models.Model):
    class Meta:
        abstract = True


class Page(Dated, Noted):
    url = models.URLField()

    class Meta(Dated.Meta, Noted.Meta):
        constraints = [models.UniqueConstraint(fields=["url"], name="one_url")]


def add(request):
    Page.objects.get_or_create(url=request.POST["url"])
