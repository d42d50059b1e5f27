package lab

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/segmentio/kafka-go"
)

const topicReceived = "specimens.received"

type Specimen struct {
	Barcode string `db:"barcode" json:"barcode"`
	Panel   string `db:"panel" json:"panel"`
}

type Intake struct {
	db     *sqlx.DB
	writer *kafka.Writer
}

// Receive registers a specimen. The bench schedules its assays from the event.
func (in *Intake) Receive(ctx context.Context, sp Specimen) error {
	payload, err := json.Marshal(sp)
	if err != nil {
		return err
	}
	tx, err := in.db.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()

	if _, err := tx.NamedExecContext(ctx, `INSERT INTO specimens (barcode, panel, status) VALUES (:barcode, :panel, 'awaiting_assay')`, sp); err != nil {
		return fmt.Errorf("insert specimen: %w", err)
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	return in.writer.WriteMessages(ctx, kafka.Message{Topic: topicReceived, Key: []byte(sp.Barcode), Value: payload}) // want dual-write
}
