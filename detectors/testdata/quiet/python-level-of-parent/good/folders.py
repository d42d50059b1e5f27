from django.db import models


class Folder(models.Model):
    level = models.IntegerField()


def move(request, folder_id, parent_id):
    parent = Folder.objects.get(pk=parent_id)
    folder = Folder.objects.get(pk=folder_id)
    folder.level = parent.level + 1
    folder.save()
