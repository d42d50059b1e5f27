# The English that the plan reader needs before it can look for anything else. docs/plans.md describes the notation.
version: 1
irregular: {acknowledgement: acknowledge, acknowledgment: acknowledge, acknowledgements: acknowledge,
  sent: send, wrote: write, written: write, took: take, taken: take, held: hold, kept: keep, built: build, ran: run,
  got: get, gave: give, given: give, made: make, left: leave, lost: lose, threw: throw, thrown: throw, caught: catch, began: begin,
  found: find, told: tell, done: do, does: do, doing: do, did: do, goes: go, going: go, went: go, has: have, had: have, having: have,
  are: is, was: is, were: is, be: is, been: is, being: is, used: use, using: use, added: add, adding: add, ids: id, dies: die, died: die,
  stood: stand, dealt: deal, meant: mean, forgot: forget, forgotten: forget, came: come, froze: freeze, frozen: freeze, rebuilt: rebuild,
  reran: rerun, chose: choose, brought: bring, knew: know, withdrew: withdraw, withdrawn: withdraw, begun: begin, undid: undo, overran: overrun,
  won: win, grew: grow, grown: grow, shown: show, chosen: choose, overwritten: overwrite, rewritten: rewrite, resent: resend,
  undone: undo, undoes: undo, slept: sleep, spun: spin, fed: feed, fell: fall, hung: hang, indices: index, indexes: index, an: a,
  apis: api, uris: uri, cpus: cpu, skus: sku, owed: owe, said: say, sold: sell, bought: buy, retryable: retriable, heard: hear, drawn: draw, met: meet, put: put, set: set, read: read, run: run, cut: cut, aged: age,
  settings: config, setting: set, billing: invoicing, hidden: hide, broken: break, sat: sit, spent: spend, stuck: stick, drew: draw, woke: wake, freed: free}
expansions: {unthrottled: without throttle, unlogged: without log, unvalidated: without validate, unverified: without verify,
  unmonitored: without monitor, uncapped: without cap, unpaginated: without pagination, "can't": can not, cannot: can not, "won't": will not, "shan't": shall not, "it's": it is, "that's": that is,
  "there's": there is, "we'll": we will, "i'll": i will, "it'll": it will, "we're": we is, "they're": they is, dont: do not, doesnt: do not, wo: without, req: request, reqs: request, conn: connection, conns: connection,
  svc: service, exc: exception, idem: idempotency, exp: exponential, msgs: message, inmem: in memory, cfg: config, mins: minutes, thru: through, til: until,
  "let's": we, gonna: will, wanna: want to,
  401s: "401", 403s: "403", 404s: "404", 409s: "409", 422s: "422", 429s: "429", 500s: "500", 502s: "502", 503s: "503", 504s: "504", 5xxs: 5xx, 4xxs: 4xx,
  txn: transaction, tx: transaction, db: database, msg: message, rollback: roll back, rollbacks: roll back, lookup: look up,
  backoff: back off, backoffs: back off, dlq: dead letter queue, dlqs: dead letter queue, dlx: dead letter exchange, deadletter: dead letter,
  fallback: fall back, failover: fail over, fanout: fan out, cleanup: clean up, mail: email, cronjob: cron job, crontab: cron,
  dedupe: dedup, dedupes: dedup, deduped: dedup, deduping: dedup, deduplicate: dedup, deduplicates: dedup, deduplicated: dedup,
  deduplication: dedup, deduplicating: dedup, ack: acknowledge, acks: acknowledge, acked: acknowledge, acking: acknowledge,
  autoack: auto acknowledge, autocommit: auto commit,
  expiry: expire, expiration: expire, maximum: max, startup: start up, shutdown: shut down, idempotence: idempotency, ratelimit: rate limit}
# Two words that are one when a hyphen, an underscore or a slash joins them.
compounds: [retry-after, w-o]
numbers: {zero: 0, one: 1, two: 2, twice: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  fourteen: 14, fifteen: 15, sixteen: 16, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, hundred: 100, few: 3, several: 3, couple: 2}
# A bare number soon after one of these words is a duration in that unit: "EX 300".
implied_units: {ex: 1s, px: 1ms, ttl: 1s, interval: 1ms}
magnitudes: {x: times, k: thousand, K: thousand, M: million, kb: kb, kB: kb, KB: kb, KiB: kb, mb: mb, MB: mb, MiB: mb, gb: gb, GB: gb, GiB: gb}
units: {ms: 1ms, millisecond: 1ms, milliseconds: 1ms, s: 1s, sec: 1s, secs: 1s, second: 1s, seconds: 1s, m: 1m, min: 1m, mins: 1m, minute: 1m,
  minutes: 1m, h: 1h, hr: 1h, hrs: 1h, hour: 1h, hours: 1h, d: 24h, day: 24h, days: 24h, week: 168h, weeks: 168h, month: 720h, months: 720h,
  fortnight: 336h, year: 8760h, years: 8760h}
# These may stand between a number and its unit.
unit_adjectives: business working calendar full whole more further extra
# After one of these words comes a noun: "the charge" does not charge anybody.
determiners: a an the each every any its their our his her your my these those same new no single failed successful last next previous own another whole
prepositions: of on for per with in into at from after before via through under by without

grammar:
  negator: >-
    not, never, nor, neither, nothing, nobody, none, no longer, no need to|for, no point in?, no reason to, instead of, rather than, in place of,
    avoid, prevent, bypass, skip, omit, forgo, forego, disable, turn|switch off, leave out|off, do away with, get rid of, no one, as opposed to,
    not bother|worry with|about|to?, not need|want to?, without having|needing to, saves|spares us, strip out, decide against, rule out, no way to|of, no means to|of, unable to, anything but, no plan to|for, hold off on
  noun-negator: absence of, no, without, zero, lack, sans
  not-a-negation: >-
    not only|just|null|found|exist|forget|exceed, no|not more|longer|later|less|fewer|older than, no matter, no op, do nothing, skip locked,
    zero downtime|rows, not yet =processed|=seen|=sent, nothing but, if not, or not, no acknowledge true, no wait, non zero,
    hear|find|get|see|receive|match|change|return nothing, all or nothing
  scope-end: >-
    and, so, because, since, but, until, unless, before, after, then, if, when, while, which, whose, thanks, by, just, only, once, except,
    even, as the|it|we|this|they|there|each|every, via, whether, mean, we, i
  preposition: for, on, in, at, around, from, to, between, of, with, is, can, will, we, it, across
  conditional: if, when, whenever, unless, in case, only if|when, even if|when, as soon as, in the event, provided that, as long as
  opening-conditional: on, upon, once, should, where no|any|a|the, provided
  terse-conditional: on, upon
  article: the, a, it, its
  conjunction: whereupon, after which, so, because, since, but, then, otherwise, else, which, whereas, although, though
  # What follows is something that could be, or that is on offer, and not something that the plan does.
  supposition: would !be, they support|offer, =supports, =offers, =used to, previously, formerly
  ellipsis: then the|a|an|its|their|each
  # In the context, what follows is on offer from another system, and no guard of the plan's.
  offer: accept, support, offer, provide, honour, honor, allow, can, optional, =takes, recognise, document
  passive: >-
    is|=gets|=get @passive-adverb? @passive-adverb?, will|can|must|should|have|may not|never|then|also|only? is @passive-adverb?
  negative-subject: no, nobody, nothing, none, neither
  passive-adverb: not, never, then, simply, just, also, only, first, all, still, always, immediately, silently, automatically, now, each, both, =being
  before-subject: and, or, but, then, so, if, when, once, after, before, unless, until, while, because, that, which, where, although, afterwards, otherwise, provided
  main-clause: we, i, go on|ahead, proceed, just, simply, do nothing
  dismissal: >-
    not needed|required|necessary|worth|warranted|justified|wanted|planned|enforced|configured|checked|used|enabled|verified|inspected|compared|read|consulted|examined|considered|set|passed|forwarded|propagated|monitored|captured|looked|sent|provided|defined|implemented|added,
    is more than we|i need|want, is not something we|i need|want, stay|remain =blank, play no part, is irrelevant, is =thrown away, is =discarded, go unread|unchecked|unused, make no difference,
    not need to is, never =checked|=read|=inspected|=compared|=used|=passed|=set, is ~ unnecessary|overkill|pointless|unneeded|excessive|premature, seem|feel ~ unnecessary|overkill,
    is|stay|remain =disabled|off|=ignored|=omitted|=skipped|unset|unused|=unchecked, =disabled, =turned|=switched off, =left off|out|unset, = false|none|null|nil, set to none|false|null|nil|zero|0|infinity|unlimited, = unlimited|infinity, to unlimited
  # Turns down what stands between its first word and its last.
  leaving-out: ^leave|keep ~~ unset|=disabled|unconfigured|unspecified, ^leave ~~ =empty|=blank, ^leave the ~ =off !of|the|a
  # Takes back what the clause before it named.
  afterthought: >-
    which i|we will? skip|ignore|omit|leave_out|leave_off|leave_unset, which i|we will|do not ~ use|send|need|set|bother|pass|read, which is ~ overkill|unnecessary,
    but it|that|this ~ overkill|unnecessary|excessive|not_worth|can_wait, but i|we will? skip|ignore|omit, but i|we will|do not ~ use|send|need|bother, but not for now,
    but i|we can|will|could add|do|wire that|it|this ~ later|once|after|when|if, so i|we will? go|do without,
    but ~~ leave it|that|this|them out|off, but ~~ =dropped|=cut|=removed from ~ scope|plan|release, but ~~ out of scope, but ~~ not ~ plan|bother|worth|going
  deferral: >-
    can|could|will wait !for|#dur|on|up|in, out of scope, not in scope, outside the? scope, for later, come|arrive|follow|land later, =added|=done|=handled|=addressed later,
    in|for|as|until|to a|the? follow up, in|for|until|to a|the? later|future|next|separate|subsequent ticket|sprint|iteration|phase|pr|milestone|quarter|version,
    after|post the? launch|mvp|beta|pilot, in|for|until v2|phase_2|phase_two, is a? follow up, can come when|once|if, is a? future|later work|problem|concern|improvement|optimisation, =postponed, is =deferred, on|to|in the backlog,
    can|could|will is ~ later, nice to have, if|when it ~ become a|an problem|issue, some other time, down the road|line, not for|in v1|now|the_mvp, todo, tbd,
    will|can|could|might|may always? add|revisit|introduce|consider|tackle|address|worry|think|look|sort|wire|do ~~ later|someday|eventually, ^postpone, revisit ~~ later
  bare-refusal: none, false, n a, no, nope, off, skip, not needed|required|necessary|planned|used|set, =disabled, unset, none needed|required|planned|set
  bare-deferral: later, tbd, todo, v2, not yet|now, none yet, none for now, next sprint|quarter|phase, post launch|mvp, phase 2|two, backlog, =deferred, out of scope
  # What opens a question. "Over quota? Mark it failed" asks nothing: it states a case.
  interrogative: should, do, is, can, could, would, will, shall, what, how, why, which, who, where, when, need, maybe, perhaps, open question, question, q
  deferring-label: later, todo, out of scope, future work, follow up, not now, non goal, deferred, v2
  chore: >-
    test, cover, assert, document, rehearse, verify in staging, @test-talk, update|write the? readme|docs|documentation|runbook|changelog, announce, demo, benchmark
  test-talk: >-
    add|write a|some? test? =fixture|=fixtures, deliberately wrong|broken|faulty|bad,
    the|this|that ~ =test sleep|assume|check|assert|wait|fail|call, add|write|run|include a|an|some? unit|integration|regression|load|snapshot|e2e|contract|chaos|concurrency? test, cover ~ with ~ test, a|an unit|integration|regression|load|e2e? test that|which
