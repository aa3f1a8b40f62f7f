// Pictures draws the manual's pictures from seeded bot matches, and the icons from the game's
// logo. `make pictures` runs it in the module's root. With arguments, it draws only the files
// whose paths contain one of them.
package main

import (
	"bytes"
	"errors"
	"image/png"
	"log"
	"os"
	"slices"
	"strings"

	"ringout/scenes/studio"
)

var pictures = []struct {
	path string
	draw func(*bytes.Buffer) error
}{
	{"docs/images/fight.png", still},
	{"docs/images/fight.gif", animation},
	{"docs/images/themes.png", sheet},
	{"game/web/page/icon-192.png", pageIcon(192)},
	{"game/web/page/icon-512.png", pageIcon(512)},
	{"game/internal/pack/icon.png", desktopIcon},
}

var encoder = png.Encoder{CompressionLevel: png.BestCompression}

func main() {
	log.SetFlags(0)
	var failed error
	err := studio.Run(func() { failed = write(os.Args[1:]) })
	if err = errors.Join(err, failed); err != nil {
		log.Fatal(err)
	}
}

func write(only []string) error {
	for _, p := range pictures {
		named := func(part string) bool { return strings.Contains(p.path, part) }
		if len(only) > 0 && !slices.ContainsFunc(only, named) {
			continue
		}
		var file bytes.Buffer
		if err := p.draw(&file); err != nil {
			return err
		}
		if err := os.WriteFile(p.path, file.Bytes(), 0o644); err != nil {
			return err
		}
		log.Printf("%s: %d kB", p.path, file.Len()/1000)
	}
	return nil
}
