from sqlalchemy import ForeignKey, update
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, sessionmaker


class Base(DeclarativeBase):
    pass


class Locker(Base):
    __tablename__ = "lockers"
    id: Mapped[int] = mapped_column(primary_key=True)
    occupied: Mapped[bool]


class Rental(Base):
    __tablename__ = "rentals"
    id: Mapped[int] = mapped_column(primary_key=True)
    locker_id: Mapped[int] = mapped_column(ForeignKey("lockers.id"))
    member_id: Mapped[int]


class LockerTaken(Exception):
    pass


class LockerDesk:
    def __init__(self, sessions: sessionmaker):
        self._sessions = sessions

    def rent(self, locker_id: int, member_id: int) -> int:
        with self._sessions() as session:
            claimed = session.execute(
                update(Locker).where(Locker.id == locker_id, Locker.occupied.is_(False)).values(occupied=True)
            )
            if claimed.rowcount == 0:
                raise LockerTaken(locker_id)

            rental = Rental(locker_id=locker_id, member_id=member_id)
            session.add(rental)
            session.commit()
            return rental.id
