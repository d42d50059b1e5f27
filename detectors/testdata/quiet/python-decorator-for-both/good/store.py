import inspect

from django.db import models


class Note(models.Model):
    text = models.TextField()


def metered(function):
    async def for_coroutine(*args):
        return await function(*args)

    def for_plain(*args):
        return function(*args)

    if inspect.iscoroutinefunction(function):
        return for_coroutine
    return for_plain


@metered
def keep(text):
    Note.objects.create(text=text)


def add(request):
    keep(request.POST["text"])
