package service

import (
	"context"

	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
)

type Service struct {
	blobs *azblob.Client
}

func (s *Service) Remove(ctx context.Context, name string) error {
	_, err := s.blobs.DeleteBlob(ctx, "drafts", name, nil)
	return err
}
