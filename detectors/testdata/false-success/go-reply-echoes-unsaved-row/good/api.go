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
	if err := a.db.Create(&shelf).Error; err != nil {
		c.AbortWithError(500, err)
		return
	}
	c.JSON(200, &shelf)
}
