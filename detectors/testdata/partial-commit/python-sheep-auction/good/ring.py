from sqlalchemy.ext.asyncio import AsyncSession

from .crud import Debt, Sale, create


async def hammer_down(session: AsyncSession, pen: int, buyer_id: int, pence: int) -> None:
    await create(session, Sale(pen=pen, buyer_id=buyer_id))
    await create(session, Debt(pen=pen, pence=pence))
    await session.commit()
