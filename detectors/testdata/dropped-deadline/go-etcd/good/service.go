package service

import (
	"context"

	clientv3 "go.etcd.io/etcd/client/v3"
)

type Service struct {
	kv *clientv3.Client
}

func (s *Service) Remove(ctx context.Context, name string) error {
	_, err := s.kv.Delete(ctx, "/flags/"+name)
	return err
}
