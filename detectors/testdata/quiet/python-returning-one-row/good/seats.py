from sqlalchemy import Column, Integer, update
from sqlalchemy.orm import Session, declarative_base

Base = declarative_base()


class Card(Base):
    __tablename__ = "cards"
    id = Column(Integer, primary_key=True)
    credits = Column(Integer)


class Ride(Base):
    __tablename__ = "rides"
    id = Column(Integer, primary_key=True)
    card_id = Column(Integer)


def board(session: Session, card_id):
    spend = update(Card).where(Card.id == card_id, Card.credits >= 1).values(credits=Card.credits - 1)
    session.execute(spend.returning(Card.id)).scalar_one()
    session.add(Ride(card_id=card_id))
    session.commit()
