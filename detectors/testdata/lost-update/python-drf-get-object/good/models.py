from django.db import models
class Account(models.Model):
    email = models.EmailField()
    balance = models.IntegerField()
    version = models.IntegerField()
