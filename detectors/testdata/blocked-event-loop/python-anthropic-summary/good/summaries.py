from anthropic import AsyncAnthropic
from fastapi import FastAPI

app = FastAPI()
assistant = AsyncAnthropic()


@app.post("/summaries")
async def summarise(text: str):
    return await assistant.messages.create(model="small", max_tokens=200, messages=[{"role": "user", "content": text}])
