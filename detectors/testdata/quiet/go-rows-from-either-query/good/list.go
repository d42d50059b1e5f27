package parcels

import (
	"context"
	"database/sql"
)

func IDs(ctx context.Context, db *sql.DB, depot *string) ([]string, error) {
	var rows *sql.Rows
	var err error
	if depot != nil && *depot != "" {
		rows, err = db.QueryContext(ctx, "SELECT id FROM parcels WHERE depot = $1 LIMIT 50", *depot)
	} else {
		rows, err = db.QueryContext(ctx, "SELECT id FROM parcels LIMIT 50")
	}
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var ids []string
	for rows.Next() {
		var id string
		if err := rows.Scan(&id); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, rows.Err()
}
