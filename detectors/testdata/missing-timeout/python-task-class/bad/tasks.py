import requests
from celery import Task, shared_task


class Patient(Task):
    max_retries = 5


@shared_task(base=Patient)
def rates(url):
    requests.get(url).raise_for_status()  # want missing-timeout


class Tides(Patient):
    def run(self, url):
        requests.get(url).raise_for_status()  # want missing-timeout
