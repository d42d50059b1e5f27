from openai import OpenAI
from fastapi import FastAPI

app = FastAPI()
assistant = OpenAI()


@app.post("/summaries")
async def summarise(text: str):
    return assistant.responses.create(model="small", input=text)  # want blocked-event-loop
