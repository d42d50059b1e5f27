package orders

import (
	"context"

	"github.com/beego/beego/v2/client/orm"
)

type Order struct {
	ID    int
	Total int
}

type Invoice struct {
	ID      int
	OrderID int
}

type Store struct {
	db orm.Ormer
}

func (s *Store) Place(order *Order) error {
	return s.db.DoTx(func(ctx context.Context, tx orm.TxOrmer) error {
		if _, err := tx.Insert(order); err != nil {
			return err
		}
		_, err := tx.Insert(&Invoice{OrderID: order.ID})
		return err
	})
}
