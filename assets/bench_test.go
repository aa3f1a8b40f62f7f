package assets_test

import (
	"testing"

	"ringout/assets"
	"ringout/sim"
)

// BenchmarkLoad times what a launch or a command does before its first match, by the maps that it needs.
func BenchmarkLoad(b *testing.B) {
	for _, name := range []string{"none", "skyline", sim.AllMaps} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				lib, err := assets.Load()
				if err == nil && name != "none" {
					_, err = lib.ContentFor(name, assets.Use{})
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
