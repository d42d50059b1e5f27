package service

import (
	"context"

	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
)

type Service struct {
	blobs *azblob.Client
}

func (s *Service) Remove(ctx context.Context, name string) error {
	_, err := s.blobs.DeleteBlob(context.Background(), "drafts", name, nil) // want dropped-deadline
	return err
}
