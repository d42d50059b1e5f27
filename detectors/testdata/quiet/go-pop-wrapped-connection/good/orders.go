package orders

import (
	"net/http"

	"github.com/gobuffalo/pop/v6"
)

type Order struct {
	ID int `db:"id"`
}

type Invoice struct {
	OrderID int `db:"order_id"`
}

type Conn struct {
	*pop.Connection
}

func (c *Conn) Atomically(work func(*Conn) error) error {
	if c.TX != nil {
		return work(c)
	}
	return c.Connection.Transaction(func(tx *pop.Connection) error {
		inner := *c
		inner.Connection = tx
		return work(&inner)
	})
}

func Place(db *Conn, order *Order) error {
	return db.Atomically(func(tx *Conn) error {
		if err := tx.Create(order); err != nil {
			return err
		}
		return tx.Create(&Invoice{OrderID: order.ID})
	})
}

// A middleware has opened the transaction.
func Create(w http.ResponseWriter, r *http.Request) {
	tx := r.Context().Value("tx").(*pop.Connection)
	order := &Order{}
	if err := tx.Create(order); err != nil {
		http.Error(w, "not stored", http.StatusInternalServerError)
		return
	}
	if err := tx.Create(&Invoice{OrderID: order.ID}); err != nil {
		http.Error(w, "not stored", http.StatusInternalServerError)
	}
}

func Import(db *pop.Connection, order *Order) error {
	tx, err := db.NewTransaction()
	if err != nil {
		return err
	}
	if err := tx.Create(order); err != nil {
		tx.TX.Rollback()
		return err
	}
	return tx.TX.Commit()
}
