VERSION ?= $(shell git describe --tags --always --dirty)
MAINTAINER ?= $(shell git log -1 --format='%an <%ae>')
PACK := game/internal/pack
PACKAGES := dist

.PHONY: dist dist-check

dist: web-release ## Write the release packages and their checksums to dist
	go -C $(PACK) run . --root "$(CURDIR)" --out $(PACKAGES) --web "$(WEB)" --server "$(SERVER)" \
		--version "$(VERSION)" --date "$$(git log -1 --format=%cI)" --maintainer "$(MAINTAINER)" $(PACKAGED)

dist-check: PACKAGES = dist/check
dist-check: PACKAGED = linux/$(shell go env GOARCH) js/wasm
dist-check: dist ## Install this machine's packages, play a party in each, and remove them; needs root or sudo
	$(DISPLAYED) go test -tags e2e,dist -count 1 -p 1 -timeout 30m -v -run Packaged \
		./game/internal/e2e/desktop ./game/internal/e2e/browser
