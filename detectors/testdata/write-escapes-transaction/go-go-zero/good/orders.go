package orders

import "github.com/zeromicro/go-zero/core/stores/sqlx"

type Order struct {
	ID    int
	Total int
}

type Invoice struct {
	ID      int
	OrderID int
}

type Store struct {
	db sqlx.SqlConn
}

func (s *Store) Place(order *Order) error {
	return s.db.Transact(func(tx sqlx.Session) error {
		if _, err := tx.Exec("INSERT INTO orders (id, total) VALUES (?, ?)", order.ID, order.Total); err != nil {
			return err
		}
		_, err := tx.Exec("INSERT INTO invoices (order_id) VALUES (?)", order.ID)
		return err
	})
}
