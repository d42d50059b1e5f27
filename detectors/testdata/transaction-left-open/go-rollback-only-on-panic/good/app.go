package app

import (
	"gorm.io/gorm"
)

type Order struct{ ID int64 }

func Place(db *gorm.DB, o *Order) error {
	tx := db.Begin()
	defer func() {
		if r := recover(); r != nil {
			tx.Rollback()
		}
	}()
	if err := tx.Create(o).Error; err != nil {
		tx.Rollback()
		return err
	}
	return tx.Commit().Error
}
