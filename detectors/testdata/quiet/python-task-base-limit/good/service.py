import requests
from celery import shared_task, Task
class Bounded(Task):
    time_limit = 30
@shared_task(base=Bounded)
def rates(url):
    requests.get(url).raise_for_status()
