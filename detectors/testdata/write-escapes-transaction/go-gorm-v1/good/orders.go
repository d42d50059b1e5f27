package orders

import "github.com/jinzhu/gorm"

type Order struct {
	ID    int
	Total int
}

type Invoice struct {
	ID      int
	OrderID int
}

type Store struct {
	db *gorm.DB
}

func (s *Store) Place(order *Order) error {
	return s.db.Transaction(func(tx *gorm.DB) error {
		if err := tx.Create(order).Error; err != nil {
			return err
		}
		err := tx.Create(&Invoice{OrderID: order.ID}).Error
		return err
	})
}
