import logging

from django.contrib import messages
from django.db import models
from django.shortcuts import redirect, render

logger = logging.getLogger(__name__)


class Scanner(models.Model):
    name = models.CharField(max_length=40)


def add(request):
    try:
        Scanner.objects.create(name=request.POST["name"])
        return redirect("scanners")
    except Exception as error:
        logger.exception("the scanner was not added")
        messages.add_message(request, messages.ERROR, str(error))
    return render(request, "add.html")
