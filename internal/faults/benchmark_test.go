package faults_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/faults/step"
)

// BenchmarkEmptyTest compares a whole run of a spec with one empty test, from loading to the last
// clean-up, with starting its service by hand and polling it until it is healthy. It takes them in
// turn, and reports medians.
func BenchmarkEmptyTest(b *testing.B) {
	dir := project(b, faults.DefaultSpec, "load('lib.star', 'new_shop')\nnew_shop()\ndef test_empty(): pass")
	port, claim, err := process.ClaimPort()
	must(b, err)
	defer claim.Close()
	var bare, whole, extra []time.Duration
	for b.Loop() {
		shop := exec.Command(filepath.Join(dir, "shop"))
		shop.Env = append(shop.Environ(), fmt.Sprint("PORT=", port))
		began := time.Now()
		must(b, shop.Start())
		for !step.HTTP(b.Context(), "http://"+process.Address(port), step.Request{Target: "/health"}).OK() {
			time.Sleep(time.Millisecond)
		}
		bare = append(bare, time.Since(began))
		must(b, shop.Process.Kill())
		_ = shop.Wait() // it was killed

		began = time.Now()
		if result := faults.Run(b.Context(), faults.Request{Source: faults.Source{Dir: dir}}); !result.Passed {
			b.Fatal(dump(result))
		}
		whole = append(whole, time.Since(began))
		extra = append(extra, whole[len(whole)-1]-bare[len(bare)-1])
	}
	for unit, times := range map[string][]time.Duration{"service-ms": bare, "test-ms": whole, "extra-ms": extra} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, unit)
	}
}
