WEB ?= dist/web
LISTEN ?= localhost:8080

.PHONY: web serve

# The page is stamped with the program's size, for its progress bar, and with its
# checksum, so that no cache pairs an old file with a new one.
web: ## Build the browser version into dist/web
	mkdir -p "$(WEB)"
	GOOS=js GOARCH=wasm go build -trimpath -ldflags '-s -w' -o "$(WEB)/ringout.wasm" .
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" > "$(WEB)/wasm_exec.js"
	cp game/web/page/* "$(WEB)"
	cp render/paint/font/OFL.txt "$(WEB)/font-licence.txt"
	set -- $$(cksum < "$(WEB)/ringout.wasm"); \
		sed "s/@BUILD@/$$1/g; s/@SIZE@/$$2/g" game/web/page/index.html > "$(WEB)/index.html"

serve: web ## Build the browser version and serve it on localhost:8080
	go run . serve --listen $(LISTEN) --web "$(WEB)"
