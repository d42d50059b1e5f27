from django.contrib.auth.models import User
from django.db import models, transaction


class Loan(models.Model):
    title = models.CharField(max_length=80)


@transaction.atomic
def enrol(request):
    reader = User.objects.create_user(request.POST["name"], request.POST["email"])
    reader.email_user("Your card", "It is ready at the desk.")  # want effect-inside-transaction
    Loan.objects.create(title=request.POST["title"])
