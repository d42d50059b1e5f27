package access

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"time"
)

type Exporter struct{ DB *sql.DB }

func (e Exporter) copyTo(ctx context.Context, w io.Writer) error {
	rows, err := e.DB.QueryContext(ctx, `SELECT door, badge FROM access_log ORDER BY id`)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var door, badge string
		if err := rows.Scan(&door, &badge); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s\t%s\n", door, badge); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (e Exporter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 5*time.Minute)
	defer cancel()
	if err := e.copyTo(ctx, w); err != nil {
		slog.Error("export", "err", err)
		panic(http.ErrAbortHandler)
	}
}
