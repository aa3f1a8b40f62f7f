.PHONY: pictures bench-frame

pictures: ## Film the README's pictures again, into docs/images
	xvfb-run -a -s '-screen 0 1280x720x24' go run ./game/pictures docs/images
