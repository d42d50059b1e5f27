from flask import Blueprint, abort
from flask_login import current_user, login_required

from .models import Plot, db

plots = Blueprint("plots", __name__)


@plots.post("/plots/<int:plot_id>/tenancy")
@login_required
def take_plot(plot_id):
    plot = db.first_or_404(db.select(Plot).filter_by(id=plot_id))
    if plot.tenant_id is not None:
        abort(409)
    plot.tenant_id = current_user.id  # want check-then-act
    db.session.commit()
    return {"plot": plot_id}, 201
