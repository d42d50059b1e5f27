import requests
from django.tasks import task


@task
def rates():
    reply = requests.get("https://rates.example.com/latest", timeout=10)
    reply.raise_for_status()
    return reply.json()
