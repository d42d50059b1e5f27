package app

import (
	"log"

	"gorm.io/gorm"
)

type Booking struct{ ID int64 }

type Upgrade struct{ ID, BookingID int64 }

func Book(db *gorm.DB, booking *Booking) error {
	return db.Transaction(func(tx *gorm.DB) error {
		if err := tx.Create(booking).Error; err != nil {
			return err
		}
		tx.SavePoint("upgrade")
		if err := tx.Create(&Upgrade{BookingID: booking.ID}).Error; err != nil {
			log.Print(err)
			tx.RollbackTo("upgrade")
		}
		return nil
	})
}
