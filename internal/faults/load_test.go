package faults_test

import (
	"testing"

	"github.com/faultline/faultline/internal/testenv"
)

func TestALoadMayOutgrowTheLogUnlessTheTestReadsIt(t *testing.T) {
	t.Parallel()
	testenv.Require(t, testenv.Redis, testenv.Program("redis-benchmark"), testenv.Program("redis-cli"))
	result := runText(t, `
load("@faultline/servers.star", "redis")
cache = redis(args = ["--appendonly", "no"])
service("load", "sh", env = {"CACHE_PORT": cache.port},
    args = ["-c", "redis-benchmark -p $CACHE_PORT -t incr -n 262144 -P 512 -c 2 -q && redis-cli -p $CACHE_PORT set done yes"])
def test_runs():
    while cache.get("done").body != "yes":
        sleep("20ms")
    assert_eq(fault(cache, error("late"), run = lambda: cache.get("done")).error, "ERR late")
def test_reads():
    test_runs()
    assert_never(command = "SET")
`)
	if runs := named(t, result, "test_runs"); runs.Result != "pass" || runs.Faults[0].Hits != 1 || runs.Diagnostics[0].Code != "EVENT_LOG_TRUNCATED" {
		t.Error(dump(runs))
	}
	wantText(t, dump(named(t, result, "test_reads")), `"result": "error"`, "keeps only 500000 events")
}
