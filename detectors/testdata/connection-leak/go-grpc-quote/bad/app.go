package app

import (
	"context"

	"google.golang.org/grpc"
)

func Quote(ctx context.Context, target string, parcel, price any) error {
	carrier, err := grpc.NewClient(target) // want connection-leak
	if err != nil {
		return err
	}
	return carrier.Invoke(ctx, "/post.Rates/Quote", parcel, price)
}
