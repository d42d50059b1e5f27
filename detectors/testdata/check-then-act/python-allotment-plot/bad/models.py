from flask_sqlalchemy import SQLAlchemy

db = SQLAlchemy()


class Plot(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    square_metres = db.Column(db.Integer, nullable=False)
    tenant_id = db.Column(db.Integer)
