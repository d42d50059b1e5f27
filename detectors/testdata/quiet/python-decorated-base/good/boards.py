from sqlalchemy import Column, ForeignKey, Integer
from sqlalchemy.orm import Session, as_declarative, relationship


@as_declarative()
class Base:
    id = Column(Integer, primary_key=True)


class Board(Base):
    pinned = relationship("Card")


class Card(Base):
    board_id = Column(Integer, ForeignKey("board.id"))


def pin(session: Session, board_id):
    board = session.query(Board).filter_by(id=board_id).one()
    board.pinned.append(Card())
    session.add(board)
    session.commit()
