from flask import Flask, request
from flask_sqlalchemy import SQLAlchemy

app = Flask(__name__)
db = SQLAlchemy()


class Grant(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    team_id = db.Column(db.Integer)
    right = db.Column(db.String)


@app.put("/teams/<int:team_id>/grants")
def replace_grants(team_id):
    Grant.query.filter_by(team_id=team_id).delete()
    for right in request.args.getlist("right"):
        db.session.add(Grant(team_id=team_id, right=right))
    db.session.commit()
    return "", 204
