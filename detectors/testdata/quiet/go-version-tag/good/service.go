package service

import (
	"errors"
	"xorm.io/xorm"
)

var x *xorm.Engine

type Account struct {
	ID      int `xorm:"pk"`
	Balance int
	Version int `xorm:"version"`
}

func Pay(id, amount int) error {
	var a Account
	if _, err := x.ID(id).Get(&a); err != nil {
		return err
	}
	a.Balance -= amount
	n, err := x.ID(id).Update(&a)
	if err != nil {
		return err
	}
	if n == 0 {
		return errors.New("stale")
	}
	return nil
}
