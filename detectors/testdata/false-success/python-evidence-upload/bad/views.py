from flask import Blueprint, jsonify, request

from .evidence import store

bp = Blueprint("evidence", __name__)


@bp.put("/cases/<case_id>/files/<name>")
def upload(case_id, name):
    outcome = store(case_id, name, request.stream)
    return jsonify(outcome), 201 if outcome.stored else 502
