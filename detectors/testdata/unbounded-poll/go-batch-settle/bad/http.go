package batch

import (
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
)

func (b Batches) Wait(c *gin.Context) {
	state := "open"
	for state != "settled" { // want unbounded-poll
		time.Sleep(500 * time.Millisecond)
		var err error
		if state, err = b.state(c.Param("id")); err != nil {
			c.AbortWithError(http.StatusInternalServerError, err)
			return
		}
	}
	c.JSON(http.StatusOK, gin.H{"state": state})
}
