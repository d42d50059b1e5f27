package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/faultline/faultline/internal/metrics"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/smoke"
	"github.com/faultline/faultline/kernel"
)

const (
	// Past faultyShare of requests failing by its own fault, a server fails the check.
	faultyShare = 0.05
	// slowSeconds is a bucket's bound, and about what an agent waits without giving up on a tool.
	slowSeconds = 5
)

// Deployed checks the server at an address, which should offer the given tools. Its error is a *kernel.Error.
func Deployed(ctx context.Context, address string, tools []string) (Result, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") || strings.ContainsAny(address, "?#") {
		return Result{}, service.InvalidArgument("the URL is not a server's address; give one such as http://127.0.0.1:7411")
	}
	site := smoke.Site{URL: strings.TrimSuffix(strings.TrimRight(address, "/"), "/mcp")}
	version := remoteVersion(ctx, site)
	if version.Verdict == Failed {
		return resultOf([]Check{version}), nil
	}
	record := remoteRecord(ctx, site) // first, so that the calls below are not in it
	return resultOf(append([]Check{version, remoteTools(ctx, site, tools)}, record...)), nil
}

func remoteVersion(ctx context.Context, site smoke.Site) Check {
	const name = "version"
	var header kernel.Header
	body, err := site.Get(ctx, "/healthz")
	if err == nil && (json.Unmarshal(body, &header) != nil || header.Version == "" || header.Status != kernel.StatusOK) {
		err = errors.New("/healthz is not that of a healthy Faultline")
	}
	switch {
	case err != nil:
		return failed(name, "check the address, and that `faultline serve` is running there", "the server does not answer: %v", err)
	case header.Version != kernel.Version:
		return warning(name, "upgrade the older one", "the server is version %.40s, and this is %s", header.Version, kernel.Version)
	}
	return ok(name, "the server is version %s, as this is", header.Version)
}

func remoteTools(ctx context.Context, site smoke.Site, wanted []string) Check {
	const name = "tools"
	start := time.Now()
	server, err := site.MCP(ctx)
	if err != nil {
		return failed(name, "read the server's log, and see that any proxy passes POST /mcp and the Host that --host names", "MCP does not work: %v", err)
	}
	missing := slices.DeleteFunc(slices.Clone(wanted), func(tool string) bool { return slices.Contains(server.Tools, tool) })
	if len(missing) > 0 {
		return failed(name, "upgrade the server", "the server lacks %s", strings.Join(missing, ", "))
	}
	return ok(name, "%d are offered; a handshake, a listing and a review took %d ms", len(server.Tools), time.Since(start).Milliseconds())
}

func remoteRecord(ctx context.Context, site smoke.Site) []Check {
	var record metrics.Summary
	body, err := site.Get(ctx, "/metrics")
	if err == nil {
		record, err = metrics.Summarize(string(body))
	}
	switch {
	case err != nil:
		return []Check{warning("metrics", "let any proxy pass GET /metrics", "the error rate and latency are unknown: %v", err)}
	case record.Requests == 0:
		return []Check{ok("metrics", "no calls since the server started, so there is no error rate or latency yet")}
	}
	return []Check{errorRate(record), latency(record)}
}

func errorRate(record metrics.Summary) Check {
	share := float64(record.Faults) / float64(record.Requests)
	check := ok("error rate", "%d of %d requests since the start failed, %d of them by the server's fault (%.1f%% of all)",
		record.Errors, record.Requests, record.Faults, 100*share)
	if record.Faults > 0 {
		check.Verdict, check.Fix = Warning, "/metrics has the codes: for busy or timeout add cores or instances, and for internal_error read the log"
	}
	if share > faultyShare {
		check.Verdict = Failed
	}
	return check
}

func latency(record metrics.Summary) Check {
	within := func(seconds float64) string {
		if math.IsInf(seconds, 1) {
			return "over a minute"
		}
		return fmt.Sprintf("at most %v", time.Duration(seconds*float64(time.Second)))
	}
	if record.P95 == 0 {
		return ok("latency", "no call has been admitted yet")
	}
	check := ok("latency", "the median call took %s, and the 95th percentile %s", within(record.Median), within(record.P95))
	if record.P95 > slowSeconds {
		check.Verdict, check.Fix = Warning, "give the server more cores, or review fewer paths in one call"
	}
	return check
}
