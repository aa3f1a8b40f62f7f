WEB ?= dist/web
LISTEN ?= localhost:8080

# For a smaller download, inlining is off in menus, parsers and the making of drawings
# and scenery. It stays on in the rules, the network, the canvas and Ebitengine, which every frame leans on.
NOT_INLINED := ringout/scenes/... ringout/assets/... ringout/game/store ringout/game/cli ringout/render/art \
	ringout/sim/lobby go/... text/... regexp/... encoding/json encoding/gob encoding/xml log/... crypto/... \
	math/big github.com/pelletier/... golang.org/x/text/... github.com/hajimehoshi/ebiten/v2/internal/shader... \
	ringout/render/scenery ringout/game ringout/game/trace archive/zip github.com/beevik/... github.com/piglig/... \
	golang.org/x/image/... github.com/srwiley/... github.com/go-text/... reflect fmt os/... net/... ringout/sim/award \
	github.com/hajimehoshi/ebiten/v2/text/v2/internal/oksvg github.com/hajimehoshi/ebiten/v2/internal/vm...
INLINED := ringout/scenes ringout/scenes/match ringout/scenes/play ringout/scenes/screen
WEB_FLAGS = $(NOT_INLINED:%=-gcflags=%=-l) $(INLINED:%=-gcflags=%=)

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
