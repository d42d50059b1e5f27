import resend
from fastapi import FastAPI

app = FastAPI()
SENDER = "shop@example.com"


@app.post("/catalogues")
async def send_catalogue(address: str):
    resend.Emails.send({"from": SENDER, "to": address, "subject": "Spring seeds", "text": "See our site."})  # want blocked-event-loop
