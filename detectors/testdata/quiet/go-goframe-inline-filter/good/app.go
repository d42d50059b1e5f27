package app

import (
	"github.com/gogf/gf/v2/frame/g"
	"github.com/gogf/gf/v2/net/ghttp"
)

func Show(r *ghttp.Request) {
	orders, err := g.Model("orders").Ctx(r.Context()).All("id", r.Get("id").Int())
	if err != nil {
		r.Response.WriteStatus(500)
		return
	}
	r.Response.WriteJson(orders)
}
