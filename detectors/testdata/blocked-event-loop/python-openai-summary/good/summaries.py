from openai import AsyncOpenAI
from fastapi import FastAPI

app = FastAPI()
assistant = AsyncOpenAI()


@app.post("/summaries")
async def summarise(text: str):
    return await assistant.responses.create(model="small", input=text)
