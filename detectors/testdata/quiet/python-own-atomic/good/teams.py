from django.db import models

from .locking import Immediate


class Team(models.Model):
    name = models.CharField(max_length=40)


class TeamMember(models.Model):
    team = models.ForeignKey(Team, on_delete=models.CASCADE)


def atomic_for_writes(view):
    def wrapper(request):
        with Immediate():
            return view(request)

    return wrapper


@atomic_for_writes
def found(request):
    team = Team.objects.create(name=request.POST["name"])
    TeamMember.objects.create(team=team)
