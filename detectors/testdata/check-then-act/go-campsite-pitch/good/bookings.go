package campsite

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

var ErrTaken = errors.New("pitch is taken for that night")

type Booking struct {
	ID      uint
	PitchID uint      `gorm:"uniqueIndex:idx_pitch_night"`
	Night   time.Time `gorm:"uniqueIndex:idx_pitch_night"`
	GuestID uint
}

type Desk struct {
	db *gorm.DB
}

func (d *Desk) Book(ctx context.Context, b *Booking) error {
	db := d.db.WithContext(ctx)
	res := db.Clauses(clause.OnConflict{DoNothing: true}).Create(b)
	if res.Error != nil {
		return res.Error
	}
	if res.RowsAffected == 0 {
		return ErrTaken
	}
	return nil
}
