from sqlalchemy import Column, ForeignKey, Integer, String
from sqlalchemy.orm import DeclarativeBase, Session, relationship


class Base(DeclarativeBase):
    pass


class Circle(Base):
    __tablename__ = "circles"
    id = Column(Integer, primary_key=True)
    guests = relationship("Reader")


class Reader(Base):
    __tablename__ = "readers"
    id = Column(Integer, primary_key=True)
    name = Column(String)
    circle_id = Column(ForeignKey("circles.id"))


def join(session: Session, circle_id, reader):
    circle = session.get(Circle, circle_id)
    circle.guests.append(reader)
    session.add(circle)
    session.commit()
