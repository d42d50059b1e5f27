from databases import Database
from fastapi import FastAPI

app = FastAPI()
database = Database("postgresql:///bank")


@app.post("/withdrawals")
async def withdraw(source: int, amount: int):
    await database.execute("UPDATE accounts SET balance = balance - :n WHERE id = :id", {"n": amount, "id": source})
    await database.execute("INSERT INTO ledger_entries (account_id, amount) VALUES (:id, :n)", {"n": amount, "id": source})  # want partial-commit
