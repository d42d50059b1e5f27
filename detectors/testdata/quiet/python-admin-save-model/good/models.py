from django.db import models
class Account(models.Model):
    email = models.EmailField()
    balance = models.IntegerField()
    version = models.IntegerField()
class Order(models.Model):
    status = models.CharField(max_length=20)
    total = models.IntegerField()
