import requests
from celery import Celery
app = Celery("a")
app.conf.task_time_limit = 60
@app.task
def enrol(url):
    requests.post(url).raise_for_status()
