from fastapi import FastAPI
from sqlalchemy import Column, Integer, String, create_engine
from sqlalchemy.orm import Session, declarative_base

app = FastAPI()
engine = create_engine("postgresql://")
Base = declarative_base()


class Member(Base):
    __tablename__ = "club_roll"
    id = Column(Integer, primary_key=True)
    email = Column(String)
    badge = Column(String)


@app.post("/members")
def join(email: str):
    with Session(engine) as session:
        if session.query(Member).filter_by(email=email).first() is None:
            session.add(Member(email=email))
            session.commit()
