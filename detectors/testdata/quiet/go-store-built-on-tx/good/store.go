package shop

import (
	"context"

	"gorm.io/gorm"
)

type Coupon struct {
	ID   int
	Code string
}

type baseCoupons struct{ db *gorm.DB }

func (b *baseCoupons) Insert(ctx context.Context, c *Coupon) error {
	return b.db.WithContext(ctx).Create(c).Error
}

type Coupons struct{ *baseCoupons }

type Store struct {
	db      *gorm.DB
	coupons *Coupons
}

func NewStore(db *gorm.DB) *Store {
	return &Store{db: db, coupons: &Coupons{baseCoupons: &baseCoupons{db: db}}}
}

func (s *Store) Issue(ctx context.Context, c *Coupon) error {
	return s.db.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
		return NewStore(tx).coupons.Insert(ctx, c)
	})
}
