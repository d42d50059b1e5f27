from sqlalchemy import Column, Integer, String
from sqlalchemy.orm import DeclarativeBase, Session
from sqlalchemy.sql.schema import UniqueConstraint


class Base(DeclarativeBase):
    pass


class Team(Base):
    __tablename__ = "teams"
    __table_args__ = (UniqueConstraint("email"),)
    id = Column(Integer, primary_key=True)
    email = Column(String)


def add_team(session: Session, email):
    if session.query(Team).filter_by(email=email).first() is None:
        session.add(Team(email=email))
        session.commit()
