//go:build e2e

// Package tiled_test checks the map loader against what the Tiled editor really writes.
package tiled_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// export has Tiled save a map in the other format, and gives the new file.
func export(t *testing.T, path string) string {
	t.Helper()
	stem, other := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), map[string]string{".tmx": ".tmj",
		".tmj": ".tmx"}
	exported := filepath.Join(t.TempDir(), stem+other[filepath.Ext(path)])
	run(t, "tiled", "--export-map", path, exported)
	return exported
}

// run runs one of Tiled's programs with no window and no settings.
func run(t *testing.T, program string, args ...string) {
	t.Helper()
	home := t.TempDir()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+home, "XDG_CONFIG_HOME="+home)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
}

type result struct{ fingerprint, hash uint64 }

func play(t *testing.T, lib *assets.Library, path string) result {
	t.Helper()
	content, err := lib.Content(path)
	if err != nil {
		t.Fatal(err)
	}
	setup := sim.Setup{Mode: sim.DefaultMode, Seed: 1}
	setup.Seats = lobby.BotSeats(&lib.Catalog, 4, sim.Normal)
	match, err := session.NewLocal(content, setup, session.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for range 30 * sim.TickRate {
		match.Advance(nil)
	}
	return result{content.Fingerprint, match.World().Hash()}
}

func TestAMapSavedByTiledInTheOtherFormatGivesTheSameMatch(t *testing.T) {
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob("../../../../assets/maps/*.tm[xj]")
	paths = append(paths, "../../../../assets/starter/starter.tmx")
	if len(paths) != len(lib.Maps())+1 {
		t.Fatalf("found %q, want each built-in map and the starter", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			want, there := play(t, lib, path), export(t, path)
			for _, saved := range []string{there, export(t, there)} {
				if got := play(t, lib, saved); got != want {
					t.Errorf("%s gives %x, want %x", filepath.Base(saved), got, want)
				}
			}
		})
	}
}
