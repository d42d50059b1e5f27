# Would anyone know? The ideas that meet in each fault and cure.
version: 1
outlines:
  swallowed-error:
    setting: $write send publish post sync upload call archive copy
    faults:
      - $ignore & (by) error exception failure err rejection result & (step,lacks) $sound-words unknown
      - catch except rescue on_error run_catching & (by) $unreported =_> & (step,lacks) $sound-words
      - blank_= dev_null on_error_resume try_await|context rescue_nil suppress_exception
      - >-
        (no) log report metric record alert surface rethrow trace mention noise & (step,said) error exception failure catch except rescue err fail
        & (step,lacks) password secret pii token card $sound-words retry
      - (no) $look deal handle & (said) error err exception throw result & (step) catch try wrap resume run_catching & (any,lacks) $transaction
      - except catch rescue & (step) =pass & (step) try & (step,lacks) $sound-words
      - $failing & ignore_it swallow_it & (step,lacks) $sound-words
      - >-
        errcheck nolint ignore_error|errors|exception errors_=_ignore fail_silently on_error_resume suppress
        & (by) true ignore errcheck exception error
    gaps:
      - >-
        $failing & continue carry|move|go_on skip return_nil|null|none|false|nothing & (prev) $write send publish post sync upload
        & (any,lacks) $report fall_back cache $retry & (step,lacks) $sound-words without
      - debug_level|log & (step) $failing & (any) production & (any) off disable not never filter
    cures:
      - >-
        log logger alert alarm report sentry metric warn warning rollbar bugsnag honeybadger datadog crashlytics syslog notify ^=raise ^=raises
        throw_it|the|a rethrow reraise re_throw|raise propagate bubble surface @dead-letter-queue @marks-failed retry banner toast
      - return show tell & error err failure 500 503 wrapped

  unchecked-response:
    setting: $remote http fetch curl post put reqwest
    faults:
      - >-
        (no) check inspect examine look read verify test care consult need matter & (said) $status-reply & (near) $call curl fetch
        & (any,lacks) batch bulk where $transaction
      - >-
        whatever regardless any no_matter & (on) status status_code =code response =reply come_back
        & mark treat consider count record assume parse use save mean & (any,lacks) retry batch bulk
      - any_answer|response|reply & (step) mark treat consider count record assume flag mean & (near) $call & (any,lacks) retry batch bulk
    gaps:
      - >-
        (no) throw raise reject exception error & if when unless as_long_as provided mean once
        & (step) mark treat consider count assume record set mean & (prev) post put fetch curl http @http call request
        & (any,lacks) batch bulk where
      - >-
        resolve return come_back complete finish err_~_nil exit_code & once when after as_soon_as any whatever if take
        & mark treat consider count record assume tick show set mean & (any) fetch curl =requests promise reqwest err_~_nil ok_http http_client
        & (any,lacks) batch bulk where $transaction
      - response reply & (by) unread unchecked ignore discard & (near) mark treat record set consider assume
    cures:
      - raise_for_status error_for_status ensure_success is_success|successful response|res|resp_ok 2xx 4xx 5xx non_200 fail_with_body status_code
      - $look require & status code ok 200 201 & (lacks) whatever regardless
      - only unless otherwise else & 200 201 202 204 ok accept

  false-success:
    setting: $failure $anyway
    faults:
      - >-
        @reports-success $ok-status thank confirmation redirect print render show & $anyway usual normal & (step) @fail $failing
        & (step) return respond answer reply show tell display say report exit render redirect print
        & (any,lacks) @broker @webhook enumerate enumeration reveal cache =cached placeholder & (step,lacks) $sound-words only without
      - >-
        whether_or_not whatever_happen no_matter_what either_way & (step) @reports-success exit_0|zero ^show ^print
        & (step) work succeed happen fail & (any,lacks) @broker @webhook enumerate enumeration reveal exist
      - exit_0|zero & (step) always regardless even whatever either_way & (any) $failure
    gaps:
      - >-
        $failing & @reports-success exit_0|zero 200 & (after) @reports-success exit_0|zero 200
        & (lacks) $sound-words only otherwise else retry fall_back cache without & (any,lacks) @broker @webhook enumerate enumeration reveal
      - >-
        $failing
        & (quoted) =saved =sent =received =done complete =updated success thank =stopped =confirmed =submitted =deleted =unsubscribed =cancelled ok
        & log $ignore sentry still anyway & (clause,lacks) not could
      - >-
        $failing & log $ignore & (next) @reports-success & (next,lacks) $sound-words only otherwise else retry fall_back cache without if
        & (any,lacks) @broker @webhook enumerate enumeration reveal @harmless
      - optimistic optimistically & (step) show mark update display & (no) revert roll_back undo correct
      - >-
        $failing & (step) log sentry & (step) thank_you confirmation_page|screen success_page|message & (step) get see show land
        & (step,lacks) otherwise only error_message|page
    cures:
      - >-
        return respond answer reply show surface tell display exit give say
        & (on) $error-status 1 could_not try_again =failed error_message|page|state not_=sent|=saved a|the_error & (lacks) since because
      - only & after once if when on & succeed success commit =saved work confirm
      - rethrow reraise propagate @outbox @dead-letter-queue @harmless
      - queue enqueue store save & retry later
      - (quoted) not try_again =failed sorry
      - roll_back & say report tell & nothing not
      - (said) success|ok_false
      - only_save_work only_a_optimisation|hint

  missing-correlation-id:
    setting: $paper-trail & =services microservice hop =stages stage =lambdas =components pipeline gateway =systems worker queue service system
    faults:
      - >-
        own separate local fresh different independent internal & (by) id identifier uuid reference number name & (step) log trace logging
        & (step) each every per service hop
      - (no) pass forward carry propagate share hand include travel common attach link tie thread send & (said) id identifier header context trace
      - >-
        match correlate line_~_up search grep piece stitch join compare follow trace reconstruct & timestamp time eye hand manually clock roughly
        & (near) log & (lacks) id
      - (no) correlation trace_id request_id =tracing traceparent
      - strip drop discard & (by) header id identifier traceparent
    cures:
      - correlation traceparent opentelemetry otel w3c baggage mdc x_ray trace_context|id distributed_trace
      - >-
        id identifier reference & pass forward propagate carry travel flow ride follow same include attach copy send
        & every each all along through downstream header hop attribute hand_off

  silent-backlog:
    setting: $broker dead_letter outbox backlog lag
    faults:
      - >-
        (no) alert alarm monitor monitoring =paging watch notify metric
        & (near,said) queue dead_letter backlog lag depth outbox topic =failed accumulate replay
        & (any,said) dead_letter =failed fail backlog lag depth pile grow outbox behind accumulate stall reject dead size
      - >-
        alert alarm monitor monitoring check dashboard & $only & cpu memory health up alive liveness running uptime error_rate 5xx
        & (any) queue dead_letter backlog lag consumer worker
      - (no) watch monitor measure track alert alarm & (said) lag backlog depth how_many & (any) $broker outbox consumer
    gaps:
      - >-
        look check review inspect glance browse peek notice find_out
        & occasionally sometimes now_and_then time_to_time manually by_hand ad_hoc remember chance complain complaint weekly monthly whenever
        curious & (near) queue dead_letter backlog lag depth outbox =failed
      - complain complaint tell_us & customer user support someone & (any) queue dead_letter backlog lag
      - dead_letter parking_lot & sit stay remain accumulate pile retention keep retain & (any,lacks) alert alarm monitor page replay review triage
      - monitoring alert alarm & phase later someday eventually next_quarter|sprint & (any) queue dead_letter backlog lag
      - somebody someone & (step) can will may could & (step) look check & (step) if when & (any) dead_letter =failed backlog
    cures:
      - >-
        alert alarm page pagerduty notify on_call ping ticket incident slack
        & depth age lag oldest backlog dead_letter length size grow land non_empty older threshold exceed count any above behind latency
        & (lacks) only cpu
