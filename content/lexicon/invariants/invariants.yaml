# The ways to put an invariant.
concepts:
  i-never: never|no|not|nobody|nothing|none|neither|prevent|avoid|impossible
  i-aside: even if|when|under|with|after|though|across, no matter, regardless, despite, however many|often, whatever
  second-claim: and never|no|every|each|nobody|nothing, but never|no
  i-once: >-
    at most once, at most one|1 !of, only|just once !the|a|it|its|they|their|payment, once only, no|not|never more than once, only one, a single,
    idempotent, once per|each, once at most, no duplicate, never duplicate, one ~ per, one time at most, zero or one, one at most, at most a single,
    never|no|not ~~ is send|give|charge|pay|issue two
  i-twice: >-
    twice|double|duplicate|again|repeat|doubly, more than once|one, second time, two|multiple|several ~ for|per, a second, two times,
    in|to|get|receive|produce|create|cause two|multiple, additional|extra|repeatedly|further, more than a single
  i-second-time: a second time, twice|again $
  i-results: result|end in at most one, =lead|=leads|=result|=results to|in two|multiple|duplicate|more
  i-exactly-once: exactly once|one, once and only once, one and only one
  i-unique: >-
    unique|distinct|uniquely|uniqueness|overlap|collide, no two, two ~~ never|not ~~ same, never|not|no ~~ share a|the|one|any|their,
    never|not|no ~~ =shared, double book|assign|allocate, same ~~ two|another|different, never|not|no ... to|by|for two|different|multiple,
    never|not|no ... to|by more than one, have|hold|own at most one,
    at most one|1 ~ active|open|live|current|primary|default|owner|winner|leader|holder|account|booking|reservation|row,
    never|not|no ~~ have|hold|own more than one, never|not|no ~~ have|hold two, to|by at most one, to|by only one, only one ~~ can|may|hold|win|own,
    at most one ~~ hold|win|own|=assigned|occupy, never|not ~ reuse, ^ no ~~ number|id|code|name|slug|handle|address is ~~ twice,
    different ~ number|id|code, only|most one ~ account|row|record|profile|user|booking|owner per|for,
    never|not|no ... two|multiple|duplicate ~~ with|have|share|for the same, number|id|identifier|code ... never is? repeat, on|in at most one,
    differ|different from, number|id|identifier|code|reference|name|slug ... never is? duplicate, use|assign|allocate|give for|on only one,
    two ~~ with|have equal|identical|matching, never|not|no ... two ~~ with|have|share ~ same|equal|identical,
    map|belong|point|correspond|refer|resolve to exactly|only one, belong|map|point to one ~ only
  i-conserved: >-
    conserve|conservation, sum|total|combined|overall|together ... constant|unchanged|equal|preserve|match|invariant|fixed,
    sum|total|combined|overall|together ... the same $|as|before|after|when|across|whatever|total|during, sum|total|combined ... what it is,
    sum|total|combined ... original|initial|starting, sum|total|combined|overall ... never|not ~ change|vary|drift|differ,
    never|not ~ change|alter ~ total|sum, neither|never|not|no ~~ create|appear|mint|gain ~ or|nor ~ destroy|lose|disappear|vanish,
    neither|never|not|no ~~ lose|destroy|vanish|disappear ~ or|nor ~ create|duplicate|appear|gain, add|sum|net up? to zero|0, add up to,
    equal|match ~ sum|number|total|count, always equal|balance, debit ~~ equal ~~ credit, no ~ update|increment ~~ is ~ lose,
    update|increment ~~ never is? lose, stay the same, remain|stay constant|unchanged, leave ~~ unchanged, plus|across|between ... never|not ~ change|vary,
    same before and after, same after ... as before, is constant|unchanged|preserved, @amount ... never change, never|not change the ~ @amount|number,
    no ~ @amount is ~ lose|create|destroy, come from|out ~ nowhere|thin, offset|match by a equal, sum|total ... is always? zero|0 $,
    preserve|keep|maintain ~ total|sum, is unaffected|unaltered, always total|sum, is the same before|after,
    never|not ~ change|alter|affect ~~ overall|total|combined|sum, is invariant, total the same, keep ~~ the same $,
    number|amount|quantity ... never|not ~ change|vary, zero sum, whatever|what leave ... arrive|reach|enter,
    @amount|sum ... never|not ~ =affected|=altered|=changed, no ~ change|alter|affect the ~ sum|total|overall,
    =money|=funds|=value|=credits|=points|=coins|=gold ~ never|not ~ disappear|vanish|lose, as much|many ~~ as before,
    neither add|create|gain ... nor remove|destroy|lose, what ~~ lose|give|send|pay is ~ what ~~ gain|get|receive
  i-sum: sum|total ... same|unaffected|unaltered|intact|steady|before, sum|total ... as it is, never|not ~~ total|sum
  i-bound: >-
    non negative, at most|least #|zero|its|the|as, no more than, stay|remain|is|keep ~ within|under|below|above, at or above|below, <|>, zero or more|above|greater, capped|limited at|to, no more ~~ than
  i-excess: >-
    negative|exceed|oversell|overbook|overdraw|overspend|oversubscribe|overfill|overdraft|overshoot|surpass|overrun, below|under|beneath zero|0|its|the,
    more|fewer|less ~~ than, over|above|beyond|past ~~ limit|capacity|cap|budget|quota|maximum|allowance|#, over sell|book|draw|allocate|commit,
    into the red, beyond, too many|much, outnumber|outstrip|outweigh, go|rise|climb over|above|past, in debit|deficit|arrears, run out|short|dry,
    we|it ~ not have, outrun
  i-over: more|greater|less than, exceed
  i-combined: combined|joint|together|across|both, sum of
  i-two-sides: plus|combined
  i-stock: '@amount, oversell|overbook|overdraw|overspend'
  i-negative: negative|overdraw|overdraft, below|under|beneath|least|above|than zero|0, > =? 0, zero or
  i-only-after: only ~ after|when|if|once|following|upon, only for|to|with|on|from|against
  i-before: before|until|unless|without|precede, prior to, ahead of, for|to|about ~ &@i-unmet, that|which|whose ~ not|never|fail, if|when ~~ &@i-unmet
  i-unmet: unpaid|unverified|unapproved|unconfirmed|uncommitted|unsaved|unscanned|failed|declined|not|never|nonexistent|missing, roll back, * *? that|which|who|whose? is|have|do? not|never|fail|roll
  i-un: unpaid|unverified|unapproved|unconfirmed|uncommitted|unsaved|unscanned|unsigned|unauthorised|unreviewed|untested
  i-precedes: before|precede, prior to, ahead of
  i-presupposes: >-
    imply|require|presuppose, is ~ precede by, always follow !by, come|happen after, refer|point to, correspond to, is backed by, always after
  i-first: first|beforehand|earlier $, already
  i-passive: is ~ @verb
  i-finished: complete|finish|success|done|end
  i-decided: >-
    @f-approve, =confirmed|=verified|=signed|=consented|=accepted
  i-several: two|three|four|2|3|4|quorum|majority
  i-left: left|leave|stay|remain|end|stuck|forever, go without, go $
  i-dropped: is ever? =dropped|=lost $
  i-only: only
  i-predicate: is|get|can|may|receive
  i-iff: if and only if, exactly when, iff
  i-both: both or neither, either both, or neither, all or nothing, together or not, or not at all
  i-and: and
  i-eventually: >-
    eventually|ultimately|finally, in the end, sooner or later, at least once, end up, at some point, in time, is always? follow by, is guarantee to
  i-lost: >-
    lose|drop|miss|forget|strand|skip|vanish|disappear|stuck|orphan|unprocessed|unsent|unrecorded, left ... forever|indefinitely,
    stay|remain ... forever|indefinitely, is ever? left * $,
    go|stay|remain ~ unpublished|unpaid|undelivered|unanswered|unbilled|unreported|unnoticed|unhandled
  i-carried-out: is ~ =carried|=acted|=dealt out|on|with
  i-never-lost: never|not ever? is? lose|drop|miss|forget|skip $
  i-every: every|each|all|any|whenever|if|once|when|for|after|a
  i-outcome: is|get|have|receive|result|lead|produce|reach|trigger|yield|cause|end|appear|show|must|will|make|become|arrive|generate|land
  i-for-every: for every|each|all
  i-once-that: if|once|when|whenever|after|for
  i-relative: that|which|who|whose|whom
  i-scope: per, for each|every|any|a|the|one
  i-word: >-
    most|least|more|twice|eventually|exactly|single|time|number|two|exceed|below|above|zero|negative|unique|ultimately|end|result|lead|given|double|second|go|least|finally|either|actually|really|corresponding|matching,
    wait|await
  i-vague: >-
    process|handle|apply|execute|run|perform|effect|act|do|carry|fulfil|complete|work|count|lose|drop|redeem|use|happen|take|deliver|reach, fulfilment
  i-specific: '@f-pay|@f-refund|@f-ship|@f-delete|@f-publish, email|sms|notify'
  i-marked: mark|status|flag|state
  i-answered: accept|acknowledge|202|200|201|answer|told|confirm
  i-reply: >-
    202|200|201|acknowledge|respond|response|answer, report|return|tell|show ~~ success|saved|done, caller|client is tell,
    offset, message is ~ delete|remove
  i-arrival: queue|topic|receive|deliver|arrive|publish|enqueue|put|message|event|webhook|due|submit
  i-durable: commit|exist|save|store|persist|record|write|durable|durably|database
  i-rival: two|one|multiple|several different? *
  i-same: same|share|identical|equal|duplicate a|the|their|any?
  i-overlap: overlap
  i-caseless: case
  i-id: id|identifier|number|code|reference, token|key|slug|link|url|serial|pin|name|filename|barcode|label
  i-row-id: id|identifier, primary key

# The kinds of invariant that a finding of each mode is tried against, when it is asked for its schedule.
schedules:
  missing-idempotency-key: [at-most-once]
  unstable-idempotency-key: [at-most-once]
  duplicate-delivery: [at-most-once]
  dedup-not-atomic: [at-most-once, eventually]
  dedup-window-too-short: [at-most-once]
  in-memory-dedup: [at-most-once]
  ambiguous-outcome: [at-most-once, eventually]
  overlapping-runs: [at-most-once]
  effect-before-record: [eventually, at-most-once]
  dual-write: [eventually]
  partial-commit: [eventually]
  missing-compensation: [eventually]
  missing-reconciliation: [eventually]
  ack-before-processing: [eventually]
  ack-on-failure: [eventually]
  fire-and-forget: [eventually]
  orphaned-object: [eventually]
  effect-inside-transaction: [only-after]
  publish-before-commit: [only-after]
  invalidate-before-commit: [only-after]
  grant-before-confirm: [only-after]
  unsafe-retry: [at-most-once]
  nested-retries: [at-most-once]
  stuck-in-progress: [eventually]
  write-escapes-transaction: [eventually, only-after]
  write-skew: [bounded]
  unchecked-write-result: [bounded]
  lost-update: [conserved]
  check-then-act: [bounded]
  process-local-lock: [conserved, bounded]
  lock-scope: [conserved, bounded]
