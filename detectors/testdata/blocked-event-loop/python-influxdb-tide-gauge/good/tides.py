from influxdb_client import InfluxDBClient
from influxdb_client.client.write_api import SYNCHRONOUS
from fastapi import FastAPI

app = FastAPI()
points = InfluxDBClient.from_env_properties().write_api(write_options=SYNCHRONOUS)


@app.post("/tides")
def record(metres: float):
    points.write("harbour", record=f"tide metres={metres}")
