.PHONY: bench bench-rooms bench-web bench-scene

bench: ## Time the simulation, and race its physics against other engines; SEED=2 makes other scenes
	@game/internal/bench/race.py --seed $(or $(SEED),1)
	@$(MAKE) -s bench-rooms
	@$(MAKE) -s bench-web

bench-rooms: ## Count the rooms that a server carries on half a core; ROOMS=N opens so many, for 50
	@go test ./game/net/server -run '^$$' -bench '^BenchmarkRooms$$' -benchtime 20x -rooms $(or $(ROOMS),50)

bench-web: ## Measure the page's download, and its launch in Chromium
	@game/internal/bench/web.py

bench-scene: ## Time the physics on SCENE=FILE; WASM=1 runs it under node
	@game/internal/bench/run ringout$(if $(filter-out 0,$(WASM)),-wasm) "$(or $(SCENE),$(error name a scene: make -s bench-scene SCENE=FILE))"
