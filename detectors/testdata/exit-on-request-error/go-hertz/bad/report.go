package report

import (
	"context"
	"log"
	"os"

	"github.com/cloudwego/hertz/pkg/app"
)

func Show(ctx context.Context, c *app.RequestContext) {
	page, err := os.ReadFile("report.html")
	if err != nil {
		log.Fatal(err) // want exit-on-request-error
	}
	c.Data(200, "text/html", page)
}
