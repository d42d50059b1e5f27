import subprocess

import anyio
from fastapi import FastAPI

app = FastAPI()


def render(name):
    return subprocess.run(["render", name], check=True, capture_output=True, timeout=30).stdout


@app.get("/reports/{name}")
async def report(name: str):
    await anyio.sleep(0)
    return render(name)  # want blocked-event-loop
