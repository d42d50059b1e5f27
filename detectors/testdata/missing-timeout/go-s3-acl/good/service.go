package service

import (
	"context"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
)

var store = s3.New(s3.Options{Region: "eu-west-1"})

func Hide(bucket, key string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Second)
	defer cancel()
	_, err := store.PutObjectAcl(ctx, &s3.PutObjectAclInput{Bucket: &bucket, Key: &key, ACL: "private"})
	return err
}
