package service

import (
	"context"
	"errors"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/athena"
	"github.com/aws/aws-sdk-go-v2/service/athena/types"
)

func Finish(client *athena.Client, id string) error {
	for attempt := 0; attempt < 120; attempt++ {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		out, err := client.GetCalculationExecutionStatus(ctx, &athena.GetCalculationExecutionStatusInput{CalculationExecutionId: &id})
		cancel()
		if err != nil {
			return err
		}
		if out.Status.State == types.CalculationExecutionStateCompleted {
			return nil
		}
		if out.Status.State == types.CalculationExecutionStateCanceled {
			return errors.New("called off")
		}
		time.Sleep(5 * time.Second)
	}
	return errors.New("still running")
}
