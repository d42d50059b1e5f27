package ip

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

func (p Ports) Create(c *gin.Context) {
	port, err := p.Allocate(c.Request.Context(), c.Param("tenant"))
	if err != nil {
		c.AbortWithError(http.StatusInternalServerError, err)
		return
	}
	c.JSON(http.StatusCreated, gin.H{"port": port})
}
