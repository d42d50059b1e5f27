from fastapi import FastAPI, WebSocket

app = FastAPI()


@app.websocket("/lobby")
async def lobby(socket: WebSocket):
    await socket.accept()
    await socket.send_text("welcome")
