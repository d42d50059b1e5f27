from sqlalchemy import text
from sqlalchemy.orm import Session


def after_rating(mapper, connection, rating):
    session = Session(bind=connection)
    session.execute(text("UPDATE dishes SET rated = true WHERE id = :id"), {"id": rating.dish_id})
    session.commit()
