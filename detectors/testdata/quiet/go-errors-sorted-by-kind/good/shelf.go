package shelf

import (
	"database/sql"
	"log"
)

type FullError struct{}

func (*FullError) Error() string { return "full" }

func isFull(err error) bool {
	_, ok := err.(*FullError)
	return ok
}

func place(db *sql.DB, book string) error {
	_, err := db.Exec(`UPDATE books SET shelved = true WHERE title = $1`, book)
	return err
}

func Shelve(db *sql.DB, book string) error {
	err := place(db, book)
	if err != nil && isFull(err) {
		return nil
	}
	return err
}

func lend(db *sql.DB, book string) error {
	if _, err := db.Exec(`UPDATE books SET shelved = false WHERE title = $1`, book); err != nil {
		log.Printf("lending %s: %v", book, err)
		return err
	}
	return nil
}

func LendInBackground(db *sql.DB, book string) {
	if err := lend(db, book); err != nil {
		return
	}
	log.Printf("lent %s", book)
}
