from sqlalchemy import create_engine, text
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session, sessionmaker

open_session = sessionmaker(create_engine("postgresql:///notes"), class_=Session)
async_engine = create_async_engine("postgresql+asyncpg:///notes")


def discard(note_id):
    with open_session() as session:
        session.execute(text("DELETE FROM notes WHERE id = :id"), {"id": note_id})
        session.commit()


async def pin(note_id):
    session = AsyncSession(async_engine)
    try:
        await session.execute(text("UPDATE notes SET pinned = true WHERE id = :id"), {"id": note_id})
        await session.commit()
    finally:
        await session.aclose()
