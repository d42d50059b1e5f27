version: "2"

run:
  build-tags: [pwsh]

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocheckcompilerdirectives
    - godox
    - misspell
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    # Pure packages may use durations, so the clock is forbidden by function and not by import.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker|Local|LoadLocation)|context\.With(Timeout|Deadline)(Cause)?)$
          msg: pure packages have no clock; count steps
        - pattern: ^(fmt\.Print(f|ln)?|print|println)$
          msg: pure packages return results and print nothing
    revive:
      rules:
        - name: context-as-argument
        - name: error-return
        - name: error-strings
        - name: exported
          arguments: [disableStutteringCheck]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: unreachable-code
        - name: var-naming
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      # Imports run one way: cmd, the outward packages, web, labs, detectors, kernel, internal/flow,
      # graph, content. In each rule the longer prefix wins, so a layer is denied the whole module
      # and then allowed what lies below it.
      rules:
        pure:
          files:
            - "${base-path}/content/**"
            - "${base-path}/graph/**"
            - "${base-path}/internal/flow/**"
            - "${base-path}/kernel/**"
            - "${base-path}/detectors/**"
            - "${base-path}/labs/**"
            - "!$test"
          list-mode: lax
          allow: [net/url$, net/netip$]
          deny:
            - {pkg: os, desc: pure packages have no disk or environment}
            - {pkg: io/ioutil, desc: pure packages have no disk}
            - {pkg: path/filepath, desc: paths are the same on every system; use path}
            - {pkg: net, desc: pure packages have no network}
            - {pkg: math/rand, desc: the same input gives the same bytes}
            - {pkg: crypto/rand, desc: the same input gives the same bytes}
            - {pkg: log, desc: pure packages return results and print nothing}
        content:
          files: ["${base-path}/content/**", "!$test"]
          deny: &module
            - {pkg: github.com/faultline/faultline/, desc: imports run one way}
        graph:
          files: ["${base-path}/graph/**", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/faultline/faultline/content
            - github.com/faultline/faultline/graph
            - github.com/faultline/faultline/internal/spelling
        flow:
          files: ["${base-path}/internal/flow/**", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/faultline/faultline/graph
            - github.com/faultline/faultline/internal/flow
        kernel:
          files: ["${base-path}/kernel/**", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/faultline/faultline/content
            - github.com/faultline/faultline/graph
            - github.com/faultline/faultline/internal/flow
            - github.com/faultline/faultline/internal/shell
            - github.com/faultline/faultline/internal/spelling
            - github.com/faultline/faultline/kernel
        detectors:
          files: ["${base-path}/detectors/**", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/faultline/faultline/detectors
            - github.com/faultline/faultline/graph
            - github.com/faultline/faultline/internal/flow
            - github.com/faultline/faultline/kernel
        labs:
          files: ["${base-path}/labs/**", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/faultline/faultline/detectors
            - github.com/faultline/faultline/graph
            - github.com/faultline/faultline/internal/flow
            - github.com/faultline/faultline/kernel
            - github.com/faultline/faultline/labs
        below-the-doors:
          files:
            - "${base-path}/internal/service/**"
            - "${base-path}/internal/workspace/**"
            - "${base-path}/internal/report/**"
            - "!$test"
          deny:
            - {pkg: github.com/faultline/faultline/internal/cli, desc: a door calls the service and never the reverse}
            - {pkg: github.com/faultline/faultline/internal/mcpserver, desc: a door calls the service and never the reverse}
            - {pkg: github.com/faultline/faultline/web, desc: a door calls the service and never the reverse}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: ^(content|graph|internal/flow|kernel|detectors|labs)/}
      - {linters: [forbidigo], path: _test\.go$}
      # Tests misspell on purpose.
      - {linters: [misspell], path: _test\.go$}
      # The newest protocol deprecates roots, but today's clients rely on them.
      - {linters: [staticcheck], path: ^internal/mcpserver/, text: roots feature is deprecated}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
