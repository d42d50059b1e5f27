package campsite

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
)

var ErrTaken = errors.New("pitch is taken for that night")

type Booking struct {
	ID      uint
	PitchID uint      `gorm:"index:idx_pitch_night"`
	Night   time.Time `gorm:"index:idx_pitch_night"`
	GuestID uint
}

type Desk struct {
	db *gorm.DB
}

func (d *Desk) Book(ctx context.Context, b *Booking) error {
	db := d.db.WithContext(ctx)
	var n int64
	if err := db.Model(&Booking{}).Where("pitch_id = ? AND night = ?", b.PitchID, b.Night).Count(&n).Error; err != nil {
		return err
	}
	if n > 0 {
		return ErrTaken
	}
	return db.Create(b).Error // want check-then-act
}
