package service

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
)

func Rotate(cfg aws.Config, name, value string) error {
	_, err := secretsmanager.New(secretsmanager.Options{Region: cfg.Region}).PutSecretValue(context.Background(), &secretsmanager.PutSecretValueInput{SecretId: &name, SecretString: &value}) // want missing-timeout
	return err
}
