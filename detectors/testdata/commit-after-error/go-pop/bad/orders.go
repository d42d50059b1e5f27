package orders

import (
	"log"

	"github.com/gobuffalo/pop/v6"
)

type Order struct {
	ID int `db:"id"`
}

type Invoice struct {
	OrderID int `db:"order_id"`
}

func Place(db *pop.Connection, order *Order) error {
	return db.Transaction(func(tx *pop.Connection) error {
		if err := tx.Create(order); err != nil {
			return err
		}
		if err := tx.Create(&Invoice{OrderID: order.ID}); err != nil { // want commit-after-error
			log.Print(err)
		}
		return nil
	})
}
