package grants

import (
	"context"

	"gorm.io/gorm"
)

type Grant struct{ ID string }

type Service struct{ db *gorm.DB }

func New(dialect gorm.Dialector) (*Service, error) {
	db, err := gorm.Open(dialect)
	return &Service{db: db}, err
}

func (s *Service) drop(ctx context.Context, tx *gorm.DB, id string) error {
	if tx == nil {
		tx = s.db
	}
	return tx.WithContext(ctx).Where("id = ?", id).Delete(&Grant{}).Error
}

func (s *Service) Revoke(ctx context.Context, id string) error {
	tx := s.db.WithContext(ctx).Begin()
	defer tx.Rollback()
	if err := s.drop(ctx, tx, id); err != nil {
		return err
	}
	return tx.Commit().Error
}
