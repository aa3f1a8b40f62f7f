.PHONY: bench-wide bench-party bench-idle

WIDE = LIBGL_ALWAYS_SOFTWARE=1 LP_NUM_THREADS=1 xvfb-run -a -s '-screen 0 1920x1080x24' \
	go test ./game/internal/bench/wide -tags e2e -timeout 30m -run '^$$'

bench-wide: ## Time every feature, on usual and huge inputs; ONLY=Commands, Feature, Launch, Match, Replay or Browser picks some
	for group in $(if $(ONLY),'$(ONLY)',Commands FeatureWindow Launch 'Match|Replay' 'BrowserRoom|BrowserEditor'); do \
		$(WIDE) -bench "$$group" -benchtime 3x || exit; done # apart, so that none measures another's heap

bench-party: ## Look for the worst frame in ten minutes of party; SEED=2 plays another, LENGTH=1m less, and ONLINE=1 on a server
	$(WIDE) -bench Party -benchtime 1x -seed $(or $(SEED),1) -party $(or $(LENGTH),10m) -online=$(or $(ONLINE),0)

bench-idle: ## Measure what a window and a page cost while they are left alone; needs openbox
	$(WIDE) -bench Idle -benchtime 1x
