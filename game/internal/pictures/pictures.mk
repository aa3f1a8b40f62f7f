.PHONY: pictures bench-frame

pictures: ## Draw the manual's pictures and the icons again; ONLY=icon picks by name
	xvfb-run -a -s '-screen 0 1280x720x24' go run ./game/internal/pictures $(ONLY)

bench-frame: ## Time a busy frame against its backdrop, rendered in software on one thread; MAPS=. takes every arena
	LIBGL_ALWAYS_SOFTWARE=1 LP_NUM_THREADS=1 xvfb-run -a -s '-screen 0 1280x720x24' \
		go test -tags e2e -run '^$$' -timeout 1h -bench Frame -benchtime 6x ./game/internal/e2e/picture \
		-maps '$(or $(MAPS),skyline)'
