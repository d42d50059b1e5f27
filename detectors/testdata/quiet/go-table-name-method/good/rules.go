package rules

import (
	"context"

	"gorm.io/gorm"
)

type RuleEntity struct {
	ID   int `gorm:"primaryKey"`
	Name string
}

func (RuleEntity) TableName() string { return "tenant_rules" }

func Add(ctx context.Context, db *gorm.DB, name string) error {
	var taken int64
	if err := db.WithContext(ctx).Model(&RuleEntity{}).Where("name = ?", name).Count(&taken).Error; err != nil {
		return err
	}
	if taken > 0 {
		return nil
	}
	return db.WithContext(ctx).Create(&RuleEntity{Name: name}).Error
}
