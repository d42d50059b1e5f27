package report

import (
	"log"
	"os"

	"github.com/beego/beego/v2/server/web"
)

type Controller struct {
	web.Controller
}

func (c *Controller) Get() {
	page, err := os.ReadFile("report.html")
	if err != nil {
		log.Fatal(err) // want exit-on-request-error
	}
	c.Ctx.WriteString(string(page))
}
