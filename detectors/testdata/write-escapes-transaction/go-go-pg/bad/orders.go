package orders

import "github.com/go-pg/pg/v10"

type Order struct {
	ID    int
	Total int
}

type Invoice struct {
	ID      int
	OrderID int
}

type Store struct {
	db *pg.DB
}

func (s *Store) Place(order *Order) error {
	return s.db.RunInTransaction(s.db.Context(), func(tx *pg.Tx) error {
		if _, err := tx.Model(order).Insert(); err != nil {
			return err
		}
		_, err := s.db.Model(&Invoice{OrderID: order.ID}).Insert() // want write-escapes-transaction
		return err
	})
}
