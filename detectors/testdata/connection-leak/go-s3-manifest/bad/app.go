package app

import (
	"context"
	"encoding/json"

	"github.com/aws/aws-sdk-go-v2/service/s3"
)

func Manifest(ctx context.Context, store *s3.Client, which *s3.GetObjectInput) (files []string, err error) {
	object, err := store.GetObject(ctx, which) // want connection-leak
	if err != nil {
		return nil, err
	}
	err = json.NewDecoder(object.Body).Decode(&files)
	return files, err
}
