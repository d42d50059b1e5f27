package design

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/once"
)

const longestTime = 365 * 24 * time.Hour

var (
	spelledTime = once.Regexp(`^(\d+(?:\.\d+)?)\s*(?:(ms|millisecond)|(s|sec|second)|(m|min|minute)|(h|hr|hour))s?$`)
	// These are notation more than prose, so the plan reader has no words for them.
	saysAsync    = once.Regexp(`(?i)(^|[,;]\s*)async(hronous(ly)?)?\s*($|[,;])`)
	saysOptional = once.Regexp(`(?i)(^|[,;]\s*)(optional|non-?(essential|critical))\s*($|[,;.])`)
	saysReplicas = once.Regexp(`(?i)(?:^|[,;]\s*)(\d{1,5}) (?:replica|instance|pod|node)s?\s*(?:$|[,;.])`)
	saysOne      = once.Regexp(`(?i)(?:^|[,;]\s*)(?:a |just |only )?(?:one|single)[ -](?:instance|pod|node|server|host)\s*(?:$|[,;.])`)
	countsExtra  = once.Regexp(`(?i)retr(y|ies|ied)|more`)
)

// parseTimeout reads "500ms", "1m30s" or "2 minutes". A bare number is refused, since libraries differ on its unit.
func parseTimeout(owner, text string) (timeout time.Duration, unbounded bool, err error) {
	spelling := strings.ToLower(strings.TrimSpace(text))
	if spelling == "" || spelling == "none" {
		return 0, spelling != "", nil
	}
	if m := spelledTime().FindStringSubmatch(spelling); m != nil {
		for i, unit := range []string{"ms", "s", "m", "h"} {
			if m[i+2] != "" {
				spelling = m[1] + unit
			}
		}
	}
	timeout, err = time.ParseDuration(spelling)
	if err != nil || timeout <= 0 || timeout > longestTime {
		return 0, false, invalid(`the timeout of %.60q is %.40q; give a time with its unit, such as "500ms", "30s" or "5m", or "none"`, owner, text)
	}
	return timeout, false, nil
}

// notedTimeout finds a timeout in a list of notes, such as "2s timeout, 3 attempts" or just "2s".
func notedTimeout(notes string) time.Duration {
	for note := range strings.SplitSeq(strings.ToLower(notes), ",") {
		if timeout, _, _ := parseTimeout("", strings.Trim(strings.Replace(note, "timeout", "", 1), " :=")); timeout > 0 {
			return timeout
		}
	}
	return 0
}

// fact returns the subject's one fact of a kind. Of two, neither is known to be the one meant.
func (s *Subject) fact(name string) flow.PlanFact {
	var found []flow.PlanFact
	if s.Reading != nil {
		for _, f := range s.Reading.Facts {
			if f.Name == name && f.Step > 0 && f.Duration <= longestTime {
				found = append(found, f)
			}
		}
	}
	if len(found) != 1 {
		return flow.PlanFact{}
	}
	return found[0]
}

// takeFacts fills from a part's prose what its fields left open.
func (s *System) takeFacts(p *Part, description string) {
	if m := saysReplicas().FindStringSubmatch(description); m != nil && p.replicas == 0 {
		p.replicas, _ = strconv.Atoi(m[1])                             // five digits at most
		if s.plays(p, "record") && strings.Contains(m[0], "replica") { // beside the primary
			p.replicas++
		}
	}
	p.replicas = cmp.Or(p.replicas, p.fact("replicas").Count)
	if p.replicas == 0 && (p.says("one-instance") || saysOne().MatchString(description)) && !p.says("many-instances") {
		p.replicas = 1
	}
	p.optional = p.optional || saysOptional().MatchString(description)
	p.work = p.fact("work").Duration
	if p.holdsMessages = s.plays(p, "broker"); p.holdsMessages {
		p.limit = cmp.Or(p.limit, p.fact("visibility").Duration)
	} else if s.plays(p, "bounded") {
		p.limit = cmp.Or(p.limit, notedTimeout(description), p.fact("timeout").Duration)
	}
}

func (s *System) takeCallFacts(c *Call, description string) {
	c.timeout = cmp.Or(c.timeout, notedTimeout(description), c.fact("visibility").Duration, c.fact("timeout").Duration)
	if stated := c.fact("attempts"); c.attempts == 1 && stated.Count > 0 {
		c.attempts = min(stated.Count, mostAttempts)
		if countsExtra().MatchString(stated.Text) {
			c.attempts++
		}
	}
	if c.from.holdsMessages {
		c.timeout = cmp.Or(c.timeout, c.from.limit)
	}
}

// spell writes a time as people do: 90s is "1m30s", and 300s is "5m".
func spell(d time.Duration) string {
	text := d.String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}
