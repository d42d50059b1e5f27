package report

import (
	"log"
	"os"

	"github.com/emicklei/go-restful/v3"
)

func Show(req *restful.Request, resp *restful.Response) {
	page, err := os.ReadFile("report.html")
	if err != nil {
		log.Fatal(err) // want exit-on-request-error
	}
	resp.WriteEntity(page)
}
