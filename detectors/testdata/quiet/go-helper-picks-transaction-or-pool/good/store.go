package store

import "database/sql"

type Writer interface{ Close() error }

type Store struct {
	db *sql.DB
	tx *sql.Tx
}

func (s *Store) Close() error { return nil }

func (s *Store) exec(query string, args ...any) (sql.Result, error) {
	if s.tx != nil {
		return s.tx.Exec(query, args...)
	}
	return s.db.Exec(query, args...)
}

func (s *Store) within(work func(Writer) error) error {
	tx := s.tx
	if tx == nil {
		var err error
		if tx, err = s.db.Begin(); err != nil {
			return err
		}
	}
	defer tx.Rollback()
	if err := work(&Store{tx: tx}); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *Store) SetSlots(shelf string, slots []string) error {
	return s.within(func(w Writer) error {
		inner := w.(*Store)
		if _, err := inner.exec("DELETE FROM slots WHERE shelf = $1", shelf); err != nil {
			return err
		}
		for _, slot := range slots {
			if _, err := inner.exec("INSERT INTO slots (shelf, name) VALUES ($1, $2)", shelf, slot); err != nil {
				return err
			}
		}
		return nil
	})
}
