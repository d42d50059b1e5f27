from fastapi import FastAPI

app = FastAPI()
SHAPES = ("round", "square", "oval")
_outline_cache = {}


@app.get("/outlines/{shape}")
async def outline(shape: str):
    if shape not in SHAPES:
        raise KeyError(shape)
    if shape not in _outline_cache:
        _outline_cache[shape] = shape.upper()
    return _outline_cache[shape]
