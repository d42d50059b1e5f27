package batch

import (
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
)

func (b Batches) Wait(c *gin.Context) {
	state := "open"
	until := time.Now().Add(25 * time.Second)
	for state != "settled" {
		if time.Now().After(until) {
			c.Status(http.StatusGatewayTimeout)
			return
		}
		time.Sleep(500 * time.Millisecond)
		var err error
		if state, err = b.state(c.Param("id")); err != nil {
			c.AbortWithError(http.StatusInternalServerError, err)
			return
		}
	}
	c.JSON(http.StatusOK, gin.H{"state": state})
}
