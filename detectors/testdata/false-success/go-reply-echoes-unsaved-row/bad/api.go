package api

import (
	"github.com/gin-gonic/gin"
	"gorm.io/gorm"
)

type Shelf struct {
	Name   string
	Hidden bool
}

type API struct{ db *gorm.DB }

func (a *API) AddShelf(c *gin.Context) {
	shelf := Shelf{Name: c.Query("name"), Hidden: false}
	a.db.Create(&shelf) // want false-success
	c.JSON(200, &shelf)
}
