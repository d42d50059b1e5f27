from fastapi import FastAPI
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Session

app = FastAPI()


def count_members(session: Session):
    return session.execute(text("SELECT count(*) FROM members")).scalar()


@app.get("/members/count")
async def count(session: AsyncSession):
    return await session.run_sync(lambda plain: count_members(plain))
