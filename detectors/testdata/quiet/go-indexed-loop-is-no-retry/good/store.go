package store

import (
	"log"

	"gorm.io/gorm"
)

type Slot struct{ Shelf int }

type Shelf struct {
	ID    int
	Slots []Slot
}

func (s *Slot) Add(db *gorm.DB) (Slot, error) {
	if result := db.Table("slots").Create(&s); result.Error != nil {
		log.Print(result.Error)
		return Slot{}, result.Error
	}
	return *s, nil
}

func (s *Shelf) AddSlots(db *gorm.DB) error {
	for i := 0; i < len(s.Slots); i++ {
		s.Slots[i].Shelf = s.ID
		_, _ = s.Slots[i].Add(db)
	}
	return nil
}
