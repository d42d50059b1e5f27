from sqlalchemy import Column, Integer
from sqlalchemy.orm import DeclarativeBase, Session


class Base(DeclarativeBase):
    pass


class Pin(Base):
    __tablename__ = "pin"
    id = Column(Integer, primary_key=True)
    reader_id = Column(Integer)
    page_id = Column(Integer)


def pin(session: Session, reader_id, page_id):
    if session.query(Pin).filter_by(reader_id=reader_id, page_id=page_id).first() is None:
        session.add(Pin(reader_id=reader_id, page_id=page_id))
    session.commit()
