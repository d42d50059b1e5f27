package rules

import (
	"context"

	"gorm.io/gorm"
)

type Rule struct {
	ID    int `gorm:"primaryKey"`
	SetID int
}

func Extend(ctx context.Context, db *gorm.DB, set int) error {
	var rules []Rule
	if err := db.WithContext(ctx).Where("set_id = ?", set).Find(&rules).Error; err != nil {
		return err
	}
	if len(rules) == 0 {
		return nil
	}
	return db.WithContext(ctx).Create(&Rule{SetID: set}).Error
}
