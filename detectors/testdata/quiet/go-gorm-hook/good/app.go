package app

import (
	"gorm.io/gorm"
)

type Item struct {
	ID      int64
	OrderID int64
}

func (o *Order) AfterCreate(tx *gorm.DB) error {
	if err := tx.Create(&Item{OrderID: o.ID}).Error; err != nil {
		return err
	}
	return tx.Model(&Acct{}).Where("id = ?", o.AcctID).Update("balance", gorm.Expr("balance - ?", o.Total)).Error
}

type Order struct{ ID, AcctID, Total int64 }
type Acct struct{ ID, Balance int64 }
