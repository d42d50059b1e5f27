from fastapi import FastAPI
from sqlalchemy import create_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column
app = FastAPI()
engine = create_engine("postgresql://")
class Base(DeclarativeBase):
    pass
from typing import Annotated
unique_text = Annotated[str, mapped_column(unique=True)]
class Member(Base):
    __tablename__ = "members"
    id: Mapped[int] = mapped_column(primary_key=True)
    email: Mapped[unique_text]
@app.post("/members")
def join(email: str):
    with Session(engine) as session:
        if session.query(Member).filter_by(email=email).first() is None:
            session.add(Member(email=email))
            session.commit()
