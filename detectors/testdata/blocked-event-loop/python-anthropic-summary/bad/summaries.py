from anthropic import Anthropic
from fastapi import FastAPI

app = FastAPI()
assistant = Anthropic()


@app.post("/summaries")
async def summarise(text: str):
    return assistant.messages.create(model="small", max_tokens=200, messages=[{"role": "user", "content": text}])  # want blocked-event-loop
