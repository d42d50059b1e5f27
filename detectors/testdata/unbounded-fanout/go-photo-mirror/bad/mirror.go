package mirror

import (
	"context"
	"net/url"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/errgroup"
)

type Mirror struct {
	DB *sqlx.DB
	S3 *s3.Client
}

func (m *Mirror) Account(ctx context.Context, account int64) error {
	var keys []string
	if err := m.DB.SelectContext(ctx, &keys, `SELECT object_key FROM photos WHERE account_id = $1`, account); err != nil {
		return err
	}
	g, ctx := errgroup.WithContext(ctx)
	for _, key := range keys {
		g.Go(func() error { return m.copy(ctx, key) }) // want unbounded-fanout
	}
	return g.Wait()
}

func (m *Mirror) copy(ctx context.Context, key string) error {
	_, err := m.S3.CopyObject(ctx, &s3.CopyObjectInput{
		Bucket:     aws.String("photos-eu"),
		Key:        &key,
		CopySource: aws.String("photos-us/" + url.PathEscape(key)),
	})
	return err
}
