package eventlog

import (
	"sync"
	"testing"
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
