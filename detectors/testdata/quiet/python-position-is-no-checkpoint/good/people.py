from django.db import models


class Position(models.Model):
    person = models.IntegerField(unique=True)


class Link(models.Model):
    person = models.IntegerField()


def position_of(person):
    return Position.objects.get(person=person)


def edit(person, title):
    Position.objects.update_or_create(person=person, defaults={"title": title})
    Link.objects.filter(person=person).delete()
