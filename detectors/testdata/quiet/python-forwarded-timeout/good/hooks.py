import requests
from fastapi import BackgroundTasks, FastAPI

app = FastAPI()


@app.post("/ping")
def ping(tasks: BackgroundTasks):
    tasks.add_task(requests.get, url="https://status.example/ping", timeout=5)
