from alembic import op


def upgrade():
    with op.batch_alter_table("club_roll") as batch:
        batch.create_unique_constraint("once", ["badge"])
