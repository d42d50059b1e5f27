from google.cloud import tasks_v2
from fastapi import FastAPI

app = FastAPI()
jobs = tasks_v2.CloudTasksClient()


@app.post("/prints")
def order(queue: str, url: str):
    jobs.create_task(request={"parent": queue, "task": {"http_request": {"url": url}}})
