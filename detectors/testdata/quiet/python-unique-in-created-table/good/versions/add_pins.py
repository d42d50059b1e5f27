import sqlalchemy as sa
from alembic import op


def upgrade():
    op.create_table(
        "pin",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("reader_id", sa.Integer()),
        sa.Column("page_id", sa.Integer()),
        sa.UniqueConstraint("reader_id", "page_id"),
    )
