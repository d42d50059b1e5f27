from django.db import models


class Clip(models.Model):
    poster = models.ImageField()
    thumbnail = models.ImageField()


def copy(request, clip_id):
    old = Clip.objects.get(pk=clip_id)
    clip = Clip.objects.create()
    clip.thumbnail.save(content=old.thumbnail, name=old.thumbnail.name, save=False)
    clip.poster.save(content=old.poster, name=old.poster.name, save=False)
    clip.save(update_fields=["thumbnail", "poster"])
