from django.db import models
class Order(models.Model):
    status = models.CharField(max_length=20)
    total = models.IntegerField()
class Entry(models.Model):
    order = models.ForeignKey(Order, models.CASCADE, null=True)
    amount = models.IntegerField()
