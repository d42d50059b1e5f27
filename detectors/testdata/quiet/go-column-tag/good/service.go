package service

import (
	"gorm.io/gorm"
	"net/http"
)

var db *gorm.DB

type Member struct {
	ID      int    `gorm:"primaryKey"`
	Address string `gorm:"column:email;uniqueIndex"`
	Email   string `gorm:"-"`
}

func Join(w http.ResponseWriter, r *http.Request) {
	email := r.FormValue("email")
	var n int64
	if err := db.Model(&Member{}).Where("email = ?", email).Count(&n).Error; err != nil {
		http.Error(w, "", 500)
		return
	}
	if n > 0 {
		http.Error(w, "", 400)
		return
	}
	if err := db.Create(&Member{Email: email}).Error; err != nil {
		http.Error(w, "", 500)
	}
}
