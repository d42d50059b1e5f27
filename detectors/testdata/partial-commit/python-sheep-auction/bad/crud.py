from sqlalchemy import ForeignKey
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class Sale(Base):
    __tablename__ = "sales"
    pen: Mapped[int] = mapped_column(primary_key=True)
    buyer_id: Mapped[int]


class Debt(Base):
    __tablename__ = "debts"
    pen: Mapped[int] = mapped_column(ForeignKey("sales.pen"), primary_key=True)
    pence: Mapped[int]


async def create(session: AsyncSession, row: Base) -> None:
    session.add(row)
    await session.commit()
