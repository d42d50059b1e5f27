import threading

from flask import Flask

app = Flask(__name__)
_state = threading.local()


@app.get("/depth")
def depth():
    _state.depth = getattr(_state, "depth", 0) + 1
    return {"depth": _state.depth}
