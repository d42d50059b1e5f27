package store

import (
	"context"
	"database/sql"

	sq "github.com/Masterminds/squirrel"
)

func HasSlots(ctx context.Context, db *sql.DB, shelf int) (bool, error) {
	rows, err := sq.Select("id").From("slots").Where(sq.Eq{"shelf": shelf}).RunWith(db).QueryContext(ctx)
	if err != nil {
		return false, err
	}
	defer rows.Close()
	return rows.Next(), nil
}
