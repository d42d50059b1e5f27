package sensors

import (
	"context"
	"encoding/json"
	"log/slog"

	"github.com/aws/aws-lambda-go/events"
	"github.com/jackc/pgx/v5/pgxpool"
)

type state struct {
	SensorID string  `json:"sensor_id"`
	Seq      int64   `json:"seq"`
	Celsius  float64 `json:"celsius"`
}

type Handler struct {
	pool *pgxpool.Pool
}

func (h *Handler) Handle(ctx context.Context, batch events.SQSEvent) (events.SQSEventResponse, error) {
	var out events.SQSEventResponse
	for _, rec := range batch.Records {
		if err := h.apply(ctx, rec.Body); err != nil {
			slog.Error("sensor state", "message", rec.MessageId, "err", err)
			out.BatchItemFailures = append(out.BatchItemFailures, events.SQSBatchItemFailure{ItemIdentifier: rec.MessageId})
		}
	}
	return out, nil
}

func (h *Handler) apply(ctx context.Context, body string) error {
	var s state
	if err := json.Unmarshal([]byte(body), &s); err != nil {
		return err
	}
	_, err := h.pool.Exec(ctx, `INSERT INTO sensors (id, seq, celsius) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET seq = EXCLUDED.seq, celsius = EXCLUDED.celsius
		WHERE sensors.seq < EXCLUDED.seq`, s.SensorID, s.Seq, s.Celsius)
	return err
}
