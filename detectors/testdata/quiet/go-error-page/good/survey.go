package survey

import (
	"database/sql"
	"html/template"
	"io"
)

func Answer(db *sql.DB, pages *template.Template, w io.Writer, id string, score int) error {
	if _, err := db.Exec(`UPDATE surveys SET score = $2 WHERE id = $1`, id, score); err != nil {
		return pages.ExecuteTemplate(w, "sorry", err)
	}
	return pages.ExecuteTemplate(w, "thanks", nil)
}
