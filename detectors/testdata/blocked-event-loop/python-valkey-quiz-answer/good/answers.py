import valkey
from fastapi import FastAPI

app = FastAPI()
board = valkey.Valkey(socket_timeout=2)


@app.post("/answers")
def answer(team: str, choice: str):
    board.hset("answers", team, choice)
