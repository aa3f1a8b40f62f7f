package assets_test

import (
	"testing"

	"ringout/assets"
	"ringout/sim"
)

// BenchmarkLoad times what every launch and command does before its first match.
func BenchmarkLoad(b *testing.B) {
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			if _, err := assets.Load(); err != nil {
				b.Fatal(err)
			}
		}
	})
	lib, _ := assets.Load()
	for _, name := range []string{"skyline", sim.AllMaps} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := lib.ContentFor(name, assets.Use{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
