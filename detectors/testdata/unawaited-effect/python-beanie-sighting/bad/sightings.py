from beanie import Document
from fastapi import FastAPI

app = FastAPI()


class Sighting(Document):
    species: str


@app.post("/sightings")
async def record(species: str):
    Sighting(species=species).insert()  # want unawaited-effect
