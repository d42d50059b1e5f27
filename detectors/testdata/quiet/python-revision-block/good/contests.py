import reversion
from django.db import models


class Contest(models.Model):
    name = models.TextField()


class ContestProblem(models.Model):
    contest = models.ForeignKey(Contest, on_delete=models.CASCADE)


def clone(request):
    with reversion.create_revision():
        contest = Contest.objects.create(name=request.POST["name"])
        ContestProblem.objects.create(contest=contest)
