# The pure packages also run in the browser.
PURE := ./kernel/... ./detectors/... ./graph/... ./internal/flow/... ./labs/...

GOLANGCI_LINT_VERSION := 2.12.2
GOLANGCI_LINT ?= $(shell for path in golangci-lint "$$(go env GOPATH)/bin/golangci-lint"; do \
	"$$path" version 2>/dev/null | grep -qF 'version $(GOLANGCI_LINT_VERSION) ' && echo "$$path" && exit; done; \
	echo go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION))

# What bench-peers reviews, and the rules that ast-grep runs on the same files.
BENCH_DIR ?= examples
PEER_RULES ?= internal/peerbench/rules
AST_GREP_VERSION := 0.51.3
PEERS := bin/ast-grep-$(AST_GREP_VERSION)
AST_GREP = $$(ls $(PEERS)/node_modules/@ast-grep/cli-*/ast-grep* | head -n 1)
# bench-accuracy also scores ruff, if it is installed, and the JSON files in FINDINGS.
RUFF ?= $(shell command -v ruff)
FINDINGS ?=

ACTIONLINT ?= $(or $(shell command -v actionlint),go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12)

# ecosystem compares the working tree with BASE on each folder in PROJECTS.
BASE ?= HEAD
PROJECTS ?=

.PHONY: wasm parser-wasm bundles templ web-tools services services-soak soak check-scripts build demo run test wasm-check lint bench bench-accuracy bench-go bench-peers ecosystem confidence version release release-gate check-packaging clean

build: wasm
	go build -o bin/faultline ./cmd/faultline

# The examples are faulty on purpose, so their findings do not fail the target.
demo: build
	bin/faultline review --fail-on never examples

ADDR ?= 127.0.0.1:7411

# Serves the site until it is stopped.
run: demo
	exec bin/faultline serve --addr '$(ADDR)'

# A test skips if it needs a program that is not installed. TESTFLAGS=-v shows which.
TESTFLAGS ?=

# web takes longest, so it starts first.
test: wasm wasm-check $(if $(shell command -v npm),web-tools services)
	RAPID_SEED=1 go test -timeout 15m $(TESTFLAGS) ./web ./...

# What make test samples: ten times the cases for each property, from new seeds, and every page on both hosts.
soak: wasm web-tools
	RAPID_CHECKS=1000 go test -count=1 -timeout 0 $$(git grep -l rapid.Check -- '*_test.go' | sed 's|^|./|; s|/[^/]*$$||' | sort -u) -rapid.seed 0
	go test -count=1 -timeout 0 ./web -all-pages

# With -trimpath it shares its compiled packages with `make wasm`.
wasm-check:
	GOOS=js GOARCH=wasm go build -trimpath $(PURE)

# The generated *_templ.go files are committed, so that `go install` works.
templ:
	go tool templ generate -path web

# axe-core for the browser tests, and the type checker for the site's scripts.
web-tools: web/node_modules/.package-lock.json

web/node_modules/.package-lock.json: web/package-lock.json
	npm ci --silent --ignore-scripts --prefix web

# The npm packages of the example services.
services: $(patsubst %/package-lock.json,%/node_modules/.package-lock.json,$(wildcard examples/services/*/package-lock.json))

examples/services/%/node_modules/.package-lock.json: examples/services/%/package-lock.json
	npm ci --silent --ignore-scripts --prefix $(<D)

services-soak: services
	go test -count=1 -timeout 0 -v ./examples/services -run 'Review|SpecsJudge' -runs 20

# The kernel for the browser differs at every change, so it is built here, embedded, and never committed.
wasm:
	labs/wasm/build.sh

# The parser for the browser and the bundled scripts are committed, as they need clang and npm and rarely change.
parser-wasm:
	labs/wasm/parser/build.sh web/static/kernel/parser.pack

bundles:
	npm ci --silent --ignore-scripts --prefix web/playground-bundles
	cd web/playground-bundles && node build.js

check-scripts: web-tools
	web/node_modules/.bin/tsc -p web

lint: check-scripts
	go mod tidy -diff
	go vet -tags pwsh ./...
	$(GOLANGCI_LINT) run ./...

bench: bench-accuracy bench-go bench-peers

bench-accuracy: $(PEERS)
	go run ./bench/accuracy -ast-grep "$(AST_GREP)" -rules '$(PEER_RULES)' -ruff '$(RUFF)' $(FINDINGS)

bench-go: wasm
	go test -run '^$$' -bench . -benchmem ./...

bench-peers: build $(PEERS)
	go run ./internal/peerbench -dir '$(BENCH_DIR)' -rules '$(PEER_RULES)' -ast-grep "$(AST_GREP)" $(PEER_FLAGS)

ecosystem: build
	@test -n '$(PROJECTS)' || { echo 'error: name a folder of checkouts, as in make ecosystem PROJECTS=DIR' >&2; exit 2; }
	rm -rf bin/base && mkdir -p bin/base
	git archive --output bin/base.tar '$(BASE)' && tar -xf bin/base.tar -C bin/base && rm bin/base.tar
	go build -C bin/base -o faultline ./cmd/faultline
	go run ./bench/ecosystem -base bin/base/faultline -head bin/faultline -projects '$(PROJECTS)'

# Rewrites content/confidence.tsv and the reliability table in docs/benchmarks.md from calibration/labels.tsv.
confidence:
	go test -C kernel/internal/calibration -run TestCommittedTablesMatchTheLabels -update

# Copies kernel.Version into the files that must repeat it.
version:
	go run ./internal/release version

release: wasm
	rm -rf dist
	go run ./internal/release build
	go run ./internal/release index

release-gate: release
	go run ./internal/release gate

# The gate on the everyday build, which spares two full compilations.
check-packaging: build
	$(ACTIONLINT)
	shellcheck .ci/run install.sh labs/wasm/build.sh labs/wasm/parser/build.sh packaging/*.sh
	rm -rf bin/trial
	go run ./internal/release build -dist bin/trial -binary bin/faultline
	go run ./internal/release index -dist bin/trial
	go run ./internal/release gate -dist bin/trial -without git

$(PEERS):
	npm install --silent --no-save --ignore-scripts --prefix $@ @ast-grep/cli@$(AST_GREP_VERSION) || { rm -rf $@; exit 1; }

clean:
	rm -rf bin dist web/static/kernel/kernel.pack web/static/kernel/wasm_exec.js
