package app

import (
	"io"

	"github.com/gogf/gf/v2/net/ghttp"
)

func Echo(r *ghttp.Request) {
	text, err := io.ReadAll(r.Body)
	if err != nil {
		r.Response.WriteStatus(400)
		return
	}
	r.Response.Write(text)
}
