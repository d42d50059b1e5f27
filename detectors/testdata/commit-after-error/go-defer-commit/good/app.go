package app

import (
	"gorm.io/gorm"
)

type Item struct {
	ID      int64
	OrderID int64
}

type Order struct{ ID int64 }

func Place(db *gorm.DB, o *Order) error {
	tx := db.Begin()
	defer tx.Rollback()
	if err := tx.Create(o).Error; err != nil {
		return err
	}
	if err := tx.Create(&Item{OrderID: o.ID}).Error; err != nil {
		return err
	}
	return tx.Commit().Error
}
