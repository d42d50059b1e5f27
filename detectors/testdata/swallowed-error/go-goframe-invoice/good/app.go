package app

import (
	"context"

	"github.com/gogf/gf/v2/frame/g"
)

func Settle(ctx context.Context, id int64) error {
	_, err := g.Model("invoices").Ctx(ctx).Data(g.Map{"status": "paid"}).Where("id", id).Update()
	return err
}
