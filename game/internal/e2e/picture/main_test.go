//go:build e2e

// Package picture_test looks at the pixels of real matches.
package picture_test

import (
	"image"
	"log"
	"os"
	"testing"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/render"
	"ringout/scenes/studio"
)

func TestMain(m *testing.M) {
	status := 1
	if err := studio.Run(func() { status = m.Run() }); err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

// busy is eight brawlers on the default map.
var busy = studio.Config{Map: "skyline", Mode: "rumble", Seed: 1, Bots: 8}

// start films a script on a screen split for some players, or shared for none.
func start(tb testing.TB, script studio.Config, screen image.Point, split int) *studio.Match {
	tb.Helper()
	return startWith(tb, frozen.Library(), script, screen, split)
}

func startWith(tb testing.TB, lib *assets.Library, script studio.Config, screen image.Point, split int) *studio.Match {
	tb.Helper()
	match, err := studio.Start(lib, script)
	if err != nil {
		tb.Fatal(err)
	}
	match.Screen = screen
	match.Watch(render.Split, split)
	return match
}
