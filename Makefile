# Ebitengine needs no C compiler, so neither does anything here but the race detector.
export CGO_ENABLED := 0
# Property tests draw the same cases every run; `make test RAPID_SEED=0` draws new ones.
export RAPID_SEED ?= 1

DISPLAYED := xvfb-run -a -s '-screen 0 1920x1080x24'
GOLANGCI_LINT ?= golangci-lint
PACKAGED := linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64 js/wasm
TARGETS := $(PACKAGED) linux/386
# The packages that import sync, sync/atomic, errgroup or context, and have tests.
CONCURRENT = $(shell go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}} {{.Imports}}{{end}}' ./... \
	| awk '/sync[] \/]|context[] ]/ {print $$1}')
# Arithmetic on one Sim's own memory. Races on that show in package sim, and instrumenting these is slow.
UNRACED := ringout/sim/phys ringout/sim/fixed ringout/sim/bot/nav
# The compiler and the linker take an eighth less time for more memory.
ROOMY := GOGC=400
# Most of a first `make test` is compiling. It needs no debug information, and no inlining where no test spends its time.
COLD_CODE := net/... crypto/... go/... google.golang.org/... github.com/redis/... github.com/pion/... \
	github.com/prometheus/... github.com/hajimehoshi/... github.com/andybalholm/... github.com/alecthomas/...
QUICK_BUILD := -gcflags=all=-dwarf=false $(COLD_CODE:%='-gcflags=%=-dwarf=false -l')

.PHONY: help run build test test-full golden trials race lint e2e soak

help: ## List the targets
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 14

run: ## Play; ARGS="play --mode brawl" passes arguments
	go run . $(ARGS)

build: ## Build ./ringout; SERVER=URL names its default server
	go build -ldflags '-X ringout/game.defaultServer=$(SERVER)' .

test: ## Run the tests that need only Go, with overflow checks, and sweeps in their short form
	@echo go test -tags fixedcheck -short ./...
	@$(ROOMY) GOFLAGS="$$(go env GOFLAGS) $(QUICK_BUILD) -tags=fixedcheck" go test -vet=off -short ./...

test-full: ## Run them in full, built as the game ships, and then the simulation's with overflow checks
	$(ROOMY) go test -vet=off ./...
	$(ROOMY) go test -vet=off -tags fixedcheck ./sim ./sim/phys ./sim/bot/...
	$(ROOMY) go test -vet=off -tags fixedcheck -run Whatever ./assets

golden: ## Rewrite the golden hashes, after raising sim.RulesVersion
	go test ./game/internal/golden -run GoldenMatches -update

trials: ## Find a new script for each trial whose own no longer wins gold
	go run ./game/internal/solve

race: ## Run the race detector, which needs a C compiler, on the packages that start goroutines or lock
	$(ROOMY) CGO_ENABLED=1 go test -vet=off -race $(UNRACED:%=-gcflags=%=-race=false) -short $(CONCURRENT)

# go vet has the compiler build all that is imported. For another target that is never run, so it is not optimised.
lint: ## Run golangci-lint, then go vet for every target
	$(GOLANGCI_LINT) run
	cd $(PACK) && $(GOLANGCI_LINT) run
	$(ROOMY) go vet ./...
	@for target in $(filter-out $(shell go env GOOS)/$(shell go env GOARCH),$(TARGETS)); do \
		echo "go vet $$target"; \
		$(ROOMY) GOOS=$${target%/*} GOARCH=$${target#*/} go vet -gcflags='all=-N -l -dwarf=false' ./... || exit 1; \
	done

e2e: race ## Run the tests that need a display, a browser or another program
	$(DISPLAYED) go test -tags e2e -count 1 -p 1 -timeout 15m ./game/internal/e2e/...
	go -C $(PACK) test -count 1 .

soak: ## Play ten million ticks and a long monkey test with overflow checks, then 30 minutes in a window
	go test -tags fixedcheck -count 1 -timeout 1h -v -run Soak ./sim -soak 10000000
	go test -tags fixedcheck -count 1 -timeout 1h -v ./game/internal/monkey -seeds 60
	$(DISPLAYED) go test -tags e2e,soak -count 1 -timeout 1h -v -run Soak ./game/internal/e2e/desktop

include game/internal/bench/bench.mk
include game/web/web.mk
include game/internal/pack/pack.mk
include game/internal/pictures/pictures.mk
include game/internal/bench/wide.mk
