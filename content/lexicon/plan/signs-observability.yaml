# Signs that nobody would know of a failure.
version: 1
signs:
  swallowed-error:
    at: '@ignores, catch, except, rescue, try, err, error, rescue nil, run catching'
    given:
      - '@stores-it, send, publish, post, sync, upload, call'
    strong: >-
      empty|blank|no_op|noop ~ catch|except|handler|rescue, error|exception|failure|err & swallow|suppress|silently|quietly,
      @neg ~ log|logging|report|metric && error|exception|failure|catch|except|fail, try await ~~ move|carry on, blank =, let blank,
      ignore|discard|drop ~ error|exception|err|failure, rescue nil, on error resume, catch ~ = >,
      catch|except|rescue ~ =pass|nothing|ignore|silently|swallow|discard|noop, not have to ~ deal|handle ~~ throw|error,
      try ~~ not ~ deal|handle|care, contextlib suppress, errcheck ~ ignore|nolint, ok ~ to discard, debug level ~~ only && error|exception,
      run_catching|try ~~ not ~ look|check|inspect ~ result
    weak:
      - '@mishap ~~ move|carry|go on, @mishap ~~ continue, @mishap ~~ ignore'
    against: '@expected, password, card number, secret, pii'
    cures: >-
      @alerting, os log, badge, banner, surface, @dead-letter-queue, retry, @marks-failed, tell ~ user, rethrow, re throw|raise, reraise, propagate,
      bubble, return ~ error|err
    stated: true
    needs: 2

  unchecked-response:
    at: '@call, put, reqwest, send'
    given:
      - '@other-party, put, post, fetch, curl, reqwest, requests'
    strong: >-
      @neg ~ look|check|inspect|read|examine|care ~~ status|response|reply|came_back|come_back|return|answer|code,
      status|response|reply ~~ not|never ~ check|inspect|read|examine|look, as long as ~~ not ~ throw|raise|reject,
      if|unless|when ~~ not? throw|raise|reject ~~ mark|treat|consider|count|assume, any ~ response|reply ~~ mean|count|success|=sent|=delivered,
      once|when|as_soon_as ~~ resolve|return ~~ mark|record|treat|consider, whatever ~~ status|response|reply|come_back,
      assume ~~ got_there|arrive|work|go_through|succeed|accept, status ~ not ~ capture|record, err is|= ~ nil ~~ record|mark|treat|count|consider,
      no error ~~ record|mark|treat|consider ~~ as, fetch ~~ only ~ reject|throw ~~ network, parse ~ body|json ~~ whatever|regardless ~ status,
      resolve ~~ mean ~~ =sent|=delivered|=accepted|success, unless ~ exception ~ throw, response|reply|body is? unread|unchecked,
      ignore|discard the|its|their response|reply|status
    weak:
      - once|when|after ~ await|call|fetch|post|request ~ return|resolve|finish|complete, next line
      - fetch, requests|session post, curl
    against: '@database-statement, batch, bulk'
    cures: >-
      @heeds, error for status, ensure success, is success, status ~~ 2xx|200|ok, other|anything ~~ error|fail|failure, fail with body,
      =ok ~ false|true
    stated: true
    needs: 2

  false-success:
    at: '@reports-success, success, ok, 200, @positive, render|show|display ~~ page|message|screen ~ anyway'
    given:
      - '@mishap, @regardless'
    strong: >-
      @mishap ... still|anyway|regardless ~~ @reports-success|success|200,
      @reports-success && either_way|regardless|anyway|whether_or_not|no_matter|even_if|even_when|all_the_same,
      @neg ~ alarm|worry|scare|confuse|bother|upset ~ user|customer|them, same ~ success|confirmation|thank ~~ @mishap,
      whatever happen ~~ show|tell|say|return, catch|except|rescue ~~ respond|return|answer ~~ 200|success|ok,
      @mishap ... still return|respond|answer|show|say|report, always ~ @reports-success && @fail,
      render|show|display ~~ usual|normal|same ~~ anyway|regardless, @mishap ... render|show|display ... anyway,
      exit ~ 0|zero ~~ even|regardless|anyway|always, @mishap ~~ return ~ empty ~ list|array|result ~~ 200, optimistic ~~ never ~ revert|roll_back,
      roll back|log ~~ send|return|answer ~ normal|usual ~ 200|success|response,
      catch|except|rescue|@case-failure ~~ log ~ and|then ~ @reports-success
    against: '@benign, @broker, @harmless, enumerate, webhook'
    cures: >-
      @saved, only ~ if|when|after|once|on ~~ succeed|success|commit|=saved|work|confirm, tell|show|say ~~ not|fail|could_not, non zero, propagate,
      rethrow,
      return|respond|answer|reply|show|surface|tell|display|exit|give ~ 500|502|503|5xx|4xx|error|failure|=failed|non_zero|could_not|try_again,
      so ~~ not ~~ enumerate|reveal|leak|tell, not =sent|=saved, return ~ success|ok false
    stated: true
    needs: 1

  missing-correlation-id:
    at: log, logging, trace, request id
    given:
      - '=services, microservice, hop, =stages, =lambdas, =components, pipeline, gateway ~~ service, queue ~~ worker, =systems, #num ~ service'
    strong: >-
      own|separate|local|fresh|different ~ request|trace|random|log|job|internal ~ id, each ~~ own ~ id, nothing|no ~ shared|common,
      @neg ~ pass|forward|carry|propagate|hand|share ~~ id|header|along, id|header ~~ not ~ pass|forward|carry|propagate|share|travel,
      match|correlate|line_up|search|grep|piece|stitch|join|compare ~~ by|on|use|around ~ timestamp|time|eye|hand,
      no ~~ request|trace|correlation|application ~ id, id ~ generate ~ per service, pass nothing, line ~ up ~ by time,
      plain ~ message|line|text ~~ timestamp|own, =strip|=strips|=stripped|drop ~ header|id, pass nothing on, decide against ~~ id
    weak:
      - each ~ service|component|hop|stage|one ~~ log, own ~ log
    cures: >-
      @carried, one|single ~ id ~~ every|all|each|along|through, id ~~ ride|travel|flow|follow, everybody|everyone|every|each|all ~~ log it|that,
      w3c, baggage, mdc
    stated: true
    needs: 1

  silent-backlog:
    at: '@dead-letter-queue, queue, backlog, lag, outbox, topic, monitor, failed set, move ~~ error|=failed, =kept'
    given:
      - '@broker, @dead-letter-queue, outbox, backlog, error queue'
    strong: >-
      @neg ~ alert|alarm|monitor|monitoring|page|dashboard|watch, @by-chance && queue|dead_letter|backlog|=failed|there|them|it,
      user|customer|someone|support|they ~ will|would ~ tell|complain|notice|let_us_know|report,
      only ~ alert|alarm|monitor|check ~~ cpu|memory|health|up|alive|liveness|running|error_rate,
      alert|alarm|monitor ~ only ~~ cpu|memory|health|up|liveness|running, alert|alarm|monitoring ~~ later|next_quarter|someday,
      only monitor|alarm|alert|check ~~ health|up|cpu, health check ~~ only, if ~ go look, no_one|nobody is =notified|=alerted|=told|=paged,
      check|look|review ~~ dead letter ~~ weekly|monthly|occasionally|when|if, dashboard ~ only && dead_letter|depth|lag|queue,
      graph|chart|panel ~~ but no ~ alert|alarm,
      peek|glance|look|check|review|inspect ~~ time_to_time|now_and_then|occasionally|once_in_a_while|every_so_often|when_we_remember|ad_hoc,
      add monitoring|alert|alarm ~ in|later|after|when
    weak:
      - '@stays ~~ there|failed_set|dead_letter, dead letter ~~ retention|#dur'
      - manually, by hand, console, when ~ time|chance, occasionally, ad hoc, alert|alarm|monitoring ~ none
    cures: >-
      @on-backlog,
      alert|alarm|page|notify|ping ~~ when|if|on|above|over|exceed ~~ depth|age|lag|oldest|backlog|dead_letter|grow|land|non_empty|wait|older,
      threshold, open ~ ticket|incident
    stated: true
    needs: 2
