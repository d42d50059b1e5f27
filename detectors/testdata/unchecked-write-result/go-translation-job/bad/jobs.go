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
	_, err := b.Jobs.UpdateOne(ctx, // want unchecked-write-result
		bson.M{"_id": job, "status": "open"},
		bson.M{"$set": bson.M{"status": "assigned", "translator": translator, "due": due}},
	)
	if err != nil {
		return Brief{}, err
	}
	return Brief{Job: job, Translator: translator, Due: due}, nil
}
