package eventlog

import (
	"slices"
	"sync"
	"testing"
	"time"
)

func TestAFullLogSaysSo(t *testing.T) {
	refused := 0
	log := New(func() { refused++ })
	for range Limit + 2 {
		log.Add(Stdout, "a", nil)
	}
	if len(log.Events()) != Limit || refused != 2 {
		t.Errorf("%d events kept and %d refused", len(log.Events()), refused)
	}
}

func TestTrafficPastTheLimitIsCountedAndLeavesRoomForTheRest(t *testing.T) {
	log := New(func() { t.Error("the log called itself full") })
	for _, count := range []int{Limit - 1, 2, 1} {
		log.AddTraffic("a", time.Now(), count, slices.Values(make([]Fields, count)))
	}
	log.Add(Stdout, "a", nil)
	if events := log.Events(); log.Dropped() != 3 || len(events) != Limit || events[Limit-1].Type != Stdout {
		t.Errorf("%d events kept and %d dropped", len(events), log.Dropped())
	}
}

func TestAReaderSeesEveryEventInOneOrder(t *testing.T) {
	log := New(nil)
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for range 250 {
				log.Add(Stdout, "a", Fields{"body": "x", "error": ""})
			}
		})
	}
	for seen := 0; seen < 1000; seen++ {
		if e := log.Await(t.Context(), seen)[seen]; e.Seq != seen+1 || len(e.Fields) != 1 {
			t.Fatalf("event %d is %+v", seen+1, e)
		}
	}
	writers.Wait()
}
