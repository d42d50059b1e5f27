from django.contrib import messages
from django.db import models
from django.shortcuts import render


class Note(models.Model):
    text = models.TextField()


def add(request):
    try:
        Note.objects.create(text=request.POST["text"])
        messages.success(request, "Saved.")
    except Exception as error:
        messages.error(request, error)
    return render(request, "notes.html", {"saved": True})
