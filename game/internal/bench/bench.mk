.PHONY: bench bench-rooms bench-scene

bench: ## Time the simulation, and race its physics against other engines; SEED=2 makes other scenes
	@game/internal/bench/race.py --seed $(or $(SEED),1)
	@$(MAKE) -s bench-rooms

bench-rooms: ## Count the rooms that a server carries on half a core; ROOMS=N opens so many, for 50
	@go test ./game/net/server -run '^$$' -bench '^BenchmarkRooms$$' -benchtime 20x -rooms $(or $(ROOMS),50)

bench-scene: ## Time the physics on SCENE=FILE; WASM=1 runs it under node
	@game/internal/bench/run ringout$(if $(filter-out 0,$(WASM)),-wasm) "$(or $(SCENE),$(error name a scene: make -s bench-scene SCENE=FILE))"
