package service

import (
	"context"

	"cloud.google.com/go/storage"
)

type Service struct {
	bucket *storage.BucketHandle
}

func (s *Service) Exists(ctx context.Context, name string) error {
	_, err := s.bucket.Object(name).Attrs(ctx)
	return err
}
