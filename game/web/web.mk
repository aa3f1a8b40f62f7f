WEB ?= dist/web
LISTEN ?= localhost:8080

# Inlining adds a seventh to the download, so it is on only where a frame spends its time.
INLINED := runtime internal/runtime/... internal/abi internal/bytealg internal/sync sync/... math math/bits cmp \
	ringout/sim ringout/sim/fixed ringout/sim/phys ringout/sim/bot/... ringout/render/geom ringout/render/paint
WEB_FLAGS = -gcflags=all=-l $(INLINED:%=-gcflags=%=)

.PHONY: web web-release serve

web: ## Build the browser version into dist/web
	mkdir -p "$(WEB)"
	rm -f "$(WEB)"/ringout.wasm*
	GOOS=js GOARCH=wasm go build -trimpath $(WEB_FLAGS) -ldflags '-s -w' -o "$(WEB)/ringout.wasm" .
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > "$(WEB)/wasm_exec.js"
	cp render/paint/font/OFL.txt "$(WEB)/font-licence.txt"
	go run ./game/internal/webpage "$(WEB)"

web-release: web ## Build it and add its best compression, which takes a minute or two
	go run ./game/internal/webpage -precompress "$(WEB)"

serve: web ## Build the browser version and serve it on localhost:8080
	go run . serve --listen $(LISTEN) --web "$(WEB)"
