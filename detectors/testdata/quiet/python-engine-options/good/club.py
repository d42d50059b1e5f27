import requests
from fastapi import FastAPI
from sqlalchemy import Column, Index, Integer, String, create_engine, func, select, text
from sqlalchemy.orm import DeclarativeBase, Session

app = FastAPI()
engine = create_engine("postgresql:///club")
strict = create_engine("postgresql:///club", execution_options={"isolation_level": "SERIALIZABLE"})
immediate = create_engine("postgresql:///club", isolation_level="AUTOCOMMIT")


class Base(DeclarativeBase):
    pass


class Member(Base):
    __tablename__ = "members"
    id = Column(Integer, primary_key=True)
    email = Column(String)
    balance = Column(Integer)
    __table_args__ = (Index("members_email", func.lower(email), unique=True),)


class Event(Base):
    __tablename__ = "events"
    id = Column(Integer, primary_key=True)


@app.post("/members")
def join(email: str):
    with Session(engine) as session:
        if session.query(Member).filter_by(email=email).first() is None:
            session.add(Member(email=email))
            session.commit()


@app.post("/withdrawals")
def withdraw(member_id: int, amount: int):
    with Session(strict) as session:
        member = session.get(Member, member_id)
        member.balance = member.balance - amount
        session.commit()


@app.post("/fees")
def take_fee(member_id: int, amount: int):
    with Session(engine) as session:
        member = session.execute(statement=select(Member).where(Member.id == member_id).with_for_update()).scalar_one()
        member.balance = member.balance - amount
        session.commit()


@app.post("/seen")
def mark_seen(member_id: int):
    with immediate.connect() as connection:
        connection.execute(text("UPDATE members SET seen = true WHERE id = :id"), {"id": member_id})
        requests.post("https://crm.example.com/seen", json={"id": member_id}, timeout=3).raise_for_status()


@app.get("/events/total")
def count_events():
    with Session(engine) as session:
        return session.query(Event).with_entities(func.count()).all()
