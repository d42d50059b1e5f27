import requests
from celery import Task, shared_task


class Patient(Task):
    time_limit = 30


@shared_task(base=Patient)
def rates(url):
    requests.get(url).raise_for_status()


class Tides(Patient):
    def run(self, url):
        requests.get(url).raise_for_status()
