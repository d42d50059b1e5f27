package feed

import (
	"database/sql"
	"log"
)

func pump(rows *sql.Rows, out chan string) {
	defer close(out)
	defer rows.Close()
	for rows.Next() {
		var title string
		if err := rows.Scan(&title); err != nil {
			log.Print(err)
			return
		}
		out <- title
	}
}

func Titles(db *sql.DB, author string) (chan string, error) {
	rows, err := db.Query(`SELECT title FROM posts WHERE author = $1`, author)
	if err != nil {
		return nil, err
	}
	out := make(chan string)
	go pump(rows, out)
	return out, nil
}
