package translation

import (
	"context"
	"errors"
	"time"

	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/mongo"
)

var ErrGone = errors.New("job was taken")

type Board struct{ Jobs *mongo.Collection }

type Brief struct {
	Job        string
	Translator string
	Due        time.Time
}

func (b Board) Take(ctx context.Context, job, translator string) (Brief, error) {
	due := time.Now().Add(48 * time.Hour)
	res, err := b.Jobs.UpdateOne(ctx,
		bson.M{"_id": job, "status": "open"},
		bson.M{"$set": bson.M{"status": "assigned", "translator": translator, "due": due}},
	)
	if err != nil {
		return Brief{}, err
	}
	if res.ModifiedCount == 0 {
		return Brief{}, ErrGone
	}
	return Brief{Job: job, Translator: translator, Due: due}, nil
}
