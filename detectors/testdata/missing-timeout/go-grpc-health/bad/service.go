package service

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
)

var conn, _ = grpc.NewClient("search:9000", grpc.WithTransportCredentials(insecure.NewCredentials()))

func Probe() error {
	_, err := grpc_health_v1.NewHealthClient(conn).Check(context.Background(), &grpc_health_v1.HealthCheckRequest{}) // want missing-timeout
	return err
}
