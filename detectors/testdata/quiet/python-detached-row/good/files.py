from celery import shared_task
from sqlalchemy import Column, Integer, String, create_engine
from sqlalchemy.orm import Session, declarative_base

Base = declarative_base()
engine = create_engine("postgresql:///files")


class File(Base):
    __tablename__ = "file"
    id = Column(Integer, primary_key=True)
    label = Column(String)


@shared_task
def rebuild(file_id):
    print(file_id)


def load(file_id):
    with Session(engine) as session:
        return session.query(File).filter_by(id=file_id).one()


def store(file):
    with Session(engine) as session:
        session.add(file)
        session.commit()


def relabel(file_id, label):
    file = load(file_id)
    file.label = label
    store(file)
    rebuild.delay(file.id)
