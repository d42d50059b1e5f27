package app

import (
	"context"

	"github.com/redis/go-redis/v9"
)

func AwaitRender(ctx context.Context, rdb *redis.Client, job string) error {
	updates := rdb.Subscribe(ctx, job)
	defer updates.Close()
	_, err := updates.ReceiveMessage(ctx)
	return err
}
