from django.contrib.auth.models import AbstractUser
from django.http import HttpResponse


class Reader(AbstractUser):
    pass


def enrol(request):
    name = request.POST["name"]
    if Reader.objects.filter(username=name).exists():
        return HttpResponse(status=409)
    Reader.objects.create_user(username=name)
    return HttpResponse(status=201)
