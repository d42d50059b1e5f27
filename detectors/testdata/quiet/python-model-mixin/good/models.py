import sqlalchemy as sa
from sqlalchemy.ext.declarative import declarative_base
from sqlalchemy.orm import scoped_session, sessionmaker

Base = declarative_base()
Session = scoped_session(sessionmaker(bind=sa.create_engine("postgresql://")))


class Stored(object):
    id = sa.Column(sa.Integer, primary_key=True)

    @classmethod
    def get_by(cls, **kw):
        return Session.query(cls).filter_by(**kw).first()

    @classmethod
    def create(cls, **kw):
        commit = kw.pop("commit", False)
        row = cls(**kw)
        Session.add(row)
        if commit:
            Session.commit()
        return row


class Login(Base, Stored):
    __tablename__ = "login"
    user_id = sa.Column(sa.Integer)
    site = sa.Column(sa.String(128))
    __table_args__ = (sa.UniqueConstraint("user_id", "site", name="uq_login"),)


class LoginScope(Base, Stored):
    __tablename__ = "login_scope"
    login_id = sa.Column(sa.Integer)


def link(user_id):
    if not Login.get_by(user_id=user_id, site="forge"):
        login = Login.create(user_id=user_id, site="forge")
        LoginScope.create(login_id=login.id)
        Session.commit()
