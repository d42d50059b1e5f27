import os

from slack_sdk import WebClient
from fastapi import FastAPI

app = FastAPI()
chat = WebClient(token=os.environ["SLACK_TOKEN"])


@app.post("/visitors")
async def announce(name: str):
    chat.chat_postMessage(channel="#front-desk", text=f"{name} is here")  # want blocked-event-loop
