from celery import shared_task
from django.db import models
from django.dispatch import receiver


class Edition(models.Model):
    title = models.TextField()


@shared_task
def draw_cover(edition_id):
    print(Edition.objects.get(pk=edition_id).title)


@receiver(models.signals.post_save, sender=Edition)
def on_saved(instance, **kwargs):
    draw_cover.delay(instance.id)  # want publish-before-commit
