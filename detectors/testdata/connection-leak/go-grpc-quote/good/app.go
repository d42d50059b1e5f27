package app

import (
	"context"

	"google.golang.org/grpc"
)

func Quote(ctx context.Context, target string, parcel, price any) error {
	carrier, err := grpc.NewClient(target)
	if err != nil {
		return err
	}
	defer carrier.Close()
	return carrier.Invoke(ctx, "/post.Rates/Quote", parcel, price)
}
