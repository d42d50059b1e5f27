package users

import (
	"context"

	"gorm.io/gorm"
)

type User struct{ ID int }

type Chat struct{ UserID int }

func Remove(ctx context.Context, db *gorm.DB, ids []int) error {
	tx := db.WithContext(ctx).Begin()
	var err error
	for _, id := range ids {
		if err = tx.Where("id = ?", id).Delete(&User{}).Error; err != nil {
			break
		}
		if err = tx.Where("user_id = ?", id).Delete(&Chat{}).Error; err != nil {
			break
		}
	}
	if err != nil {
		tx.Rollback()
		return err
	}
	return tx.Commit().Error
}
