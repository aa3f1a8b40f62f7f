//go:build e2e && unix

package picture_test

import (
	"flag"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/scenes/studio"
	"ringout/sim"
)

var benchedMaps = flag.String("maps", busy.Map, "the built-in maps of BenchmarkFrame, as a regular expression")

// BenchmarkFrame plays one fight twice, a second at a time in turn: drawn in
// full, and as its sky and parallax alone. It counts the processor time of
// whole frames in the window, the software renderer's included.
func BenchmarkFrame(b *testing.B) {
	lib, err := assets.Load()
	if err != nil {
		b.Fatal(err)
	}
	wanted := regexp.MustCompile(*benchedMaps)
	for _, m := range lib.Maps() {
		if !wanted.MatchString(m.Name) {
			continue
		}
		fight := busy
		fight.Map, fight.Bots = m.Name, min(busy.Bots, m.MaxPlayers)
		if !m.Suits(fight.Mode) {
			fight.Mode, fight.Teams = m.Modes[0], 2
		}
		b.Run(m.Name+"/shared", func(b *testing.B) { timeFrames(b, lib, fight, 0) })
		b.Run(m.Name+"/split-4", func(b *testing.B) { timeFrames(b, lib, fight, 4) })
	}
}

func timeFrames(b *testing.B, lib *assets.Library, fight studio.Config, split int) {
	full, bare := startWith(b, lib, fight, studio.Window, split), startWith(b, lib, fight, studio.Window, split)
	full.Play(30 * sim.TickRate)
	bare.Play(30 * sim.TickRate)
	for pending := true; pending; pending = full.Arena.PendingSprites() > 0 {
		studio.Frame(full.Arena.Draw)
	}
	second(b, full, full.Arena.Draw) // bakes the HUD's text
	second(b, bare, bare.Arena.DrawBackdrop)
	var whole, backdrop time.Duration
	calls := full.Arena.DrawCalls()
	for b.Loop() {
		whole += second(b, full, full.Arena.Draw)
		backdrop += second(b, bare, bare.Arena.DrawBackdrop)
	}
	frames := float64(b.N * sim.TickRate)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(whole.Seconds()*1000/frames, "ms/frame")
	b.ReportMetric(backdrop.Seconds()*1000/frames, "ms/backdrop")
	b.ReportMetric(float64(whole)/float64(backdrop), "x-backdrop")
	b.ReportMetric(float64(full.Arena.DrawCalls()-calls)/frames/float64(max(split, 1)), "calls/pane")
}

// second draws a second of a match, and gives the processor time that it took.
func second(b *testing.B, match *studio.Match, draw func(*ebiten.Image)) time.Duration {
	began := processorTime(b)
	for range sim.TickRate {
		match.Step()
		studio.Frame(draw)
	}
	return processorTime(b) - began
}

func processorTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
