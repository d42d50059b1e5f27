from django.db import models


class Reader(models.Model):
    name = models.CharField(max_length=80)


class Circle(models.Model):
    readers = models.ManyToManyField(Reader)
    topic = models.CharField(max_length=80)


def join(circle_id, reader, topic):
    circle = Circle.objects.get(pk=circle_id)
    circle.readers.add(reader)
    circle.guests.add(reader)
    circle.topic = topic
    circle.save()
