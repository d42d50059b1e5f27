package service

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/s3"
)

var store = s3.New(s3.Options{Region: "eu-west-1"})

func Hide(bucket, key string) error {
	_, err := store.PutObjectAcl(context.Background(), &s3.PutObjectAclInput{Bucket: &bucket, Key: &key, ACL: "private"}) // want missing-timeout
	return err
}
