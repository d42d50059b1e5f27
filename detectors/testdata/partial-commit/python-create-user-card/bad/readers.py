from django.contrib.auth.models import User
from django.db import models, transaction


class UserCard(models.Model):
    user = models.OneToOneField(User, models.CASCADE)


def enrol(request):
    reader = User.objects.create_user(request.POST["name"])
    UserCard.objects.create(user=reader)  # want partial-commit
