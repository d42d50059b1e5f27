package service

import (
	"encoding/json"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	"net/http"
)

var db *gorm.DB

type Account struct {
	ID      int `gorm:"primaryKey"`
	Balance int
}
type Event struct {
	ID int `gorm:"primaryKey"`
}

func page(n int) func(*gorm.DB) *gorm.DB { return func(q *gorm.DB) *gorm.DB { return q.Limit(n) } }
func List(w http.ResponseWriter, r *http.Request) {
	var all []Event
	if err := db.Scopes(page(10)).Find(&all).Error; err != nil {
		http.Error(w, "", 500)
		return
	}
	json.NewEncoder(w).Encode(all)
}
func Total(w http.ResponseWriter, r *http.Request) {
	var n int
	if err := db.Model(&Event{}).Select("COALESCE(SUM(id), 0)").Scan(&n).Error; err != nil {
		http.Error(w, "", 500)
		return
	}
	json.NewEncoder(w).Encode(n)
}
func Kinds(w http.ResponseWriter, r *http.Request) {
	var n []string
	if err := db.Model(&Event{}).Distinct().Pluck("kind", &n).Error; err != nil {
		http.Error(w, "", 500)
		return
	}
	json.NewEncoder(w).Encode(n)
}
func Some(w http.ResponseWriter, r *http.Request) {
	var all []Event
	n := 10
	if err := db.Clauses(clause.Limit{Limit: &n}).Find(&all).Error; err != nil {
		http.Error(w, "", 500)
		return
	}
	json.NewEncoder(w).Encode(all)
}
