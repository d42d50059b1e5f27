import valkey
from fastapi import FastAPI

app = FastAPI()
board = valkey.Valkey(socket_timeout=2)


@app.post("/answers")
async def answer(team: str, choice: str):
    board.hset("answers", team, choice)  # want blocked-event-loop
