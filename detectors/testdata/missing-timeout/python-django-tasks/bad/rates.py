import requests
from django.tasks import task


@task
def rates():
    reply = requests.get("https://rates.example.com/latest")  # want missing-timeout
    reply.raise_for_status()
    return reply.json()
