from annoying.fields import AutoOneToOneField
from django.db import models


class Profile(models.Model):
    user = AutoOneToOneField("auth.User", on_delete=models.CASCADE)


def show(request):
    return Profile.objects.get_or_create(user=request.user)
