package laundry

import (
	"context"
	"encoding/json"
	"log/slog"
	"math/rand"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/mongo"
	"go.mongodb.org/mongo-driver/mongo/options"
)

type Scans struct {
	Items *mongo.Collection
}

func (s *Scans) Start(ctx context.Context, js jetstream.JetStream) (jetstream.ConsumeContext, error) {
	// Scans that use up their deliveries stay in the stream and raise an advisory.
	consumer, err := js.CreateOrUpdateConsumer(ctx, "LAUNDRY", jetstream.ConsumerConfig{
		Durable:    "tag-scans",
		AckPolicy:  jetstream.AckExplicitPolicy,
		MaxDeliver: 8,
	})
	if err != nil {
		return nil, err
	}
	return consumer.Consume(func(msg jetstream.Msg) {
		err := s.note(ctx, msg.Data())
		if err != nil {
			slog.Error("note scan", "subject", msg.Subject(), "err", err)
			err = msg.NakWithDelay(time.Duration(5+rand.Intn(25)) * time.Second)
		} else {
			err = msg.Ack()
		}
		if err != nil {
			slog.Warn("settle scan", "err", err)
		}
	})
}

func (s *Scans) note(ctx context.Context, data []byte) error {
	var scan struct{ Tag, Wash string }
	if err := json.Unmarshal(data, &scan); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	_, err := s.Items.UpdateByID(ctx, scan.Tag, bson.M{"$addToSet": bson.M{"washes": scan.Wash}}, options.Update().SetUpsert(true))
	return err
}
