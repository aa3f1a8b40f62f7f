//go:build e2e && linux

package wide_test

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"ringout/assets"
	"ringout/game"
	"ringout/game/cli"
	"ringout/game/store"
	"ringout/render/sound"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	matchscreen "ringout/scenes/match"
	"ringout/scenes/replays"
	"ringout/scenes/studio"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/replay"
)

// timed is the time that work takes on a clock: its own thread's, or the whole process's.
func timed(clock int32, work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	before := now(clock)
	work()
	return now(clock) - before
}

func now(clock int32) time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(clock, &t) // fails only for a clock that does not exist
	return time.Duration(t.Nano())
}

func own(work func()) time.Duration { return timed(unix.CLOCK_THREAD_CPUTIME_ID, work) }

// window is the game's screens in a real window, with sound and recording.
type window struct{ *hotseat.Couch }

func open(b *testing.B) window {
	w := window{hotseat.New(b, hotseat.Shipped(b), func(h *scenes.Host) {
		game.AddReplays(h, store.Open())
		h.Speaker = sound.Offline()
	})}
	w.frame()
	return w
}

// openWhole is the game as it is shipped, with nothing stored.
func openWhole(b *testing.B, seed func() uint64) window {
	b.Setenv("XDG_CONFIG_HOME", b.TempDir())
	b.Setenv("XDG_DATA_HOME", b.TempDir())
	library, err := assets.Load()
	check(b, err)
	return window{hotseat.New(b, func(h *scenes.Host) {
		saved := store.Open()
		*h = game.NewHost(library, saved, game.Network(saved))
		h.Speaker, h.Seed = sound.Offline(), seed
	})}
}

// start opens a match for one person, as `ringout play` does.
func (w window) start(b *testing.B, m match) {
	flags := cli.MatchFlags{Map: m.arena, Seed: new(uint64(1)), Bots: new(m.seats - 1)}
	room, err := flags.Lobby(w.Library, 1)
	check(b, err)
	check(b, w.App.Play(room, matchscreen.Agents{}, false))
}

// frame runs and draws one. It gives the time of the game's own thread, which
// leaves out what a graphics card would do, and counts the collector's assists.
func (w window) frame() (took time.Duration) {
	studio.Frame(func(screen *ebiten.Image) {
		took = own(func() {
			w.Frames(1)
			w.App.Draw(screen)
		})
	})
	return took
}

// BenchmarkMatch starts a match for one person, and plays it. Ten seconds pass
// with only a corner drawn, for the fight to begin; then each run is two seconds of
// frames. The bytes allocated are the whole process's, Ebitengine's among them.
func BenchmarkMatch(b *testing.B) {
	eachMatch(b, func(b *testing.B, m match) {
		w, flags := open(b), cli.MatchFlags{Map: m.arena, Seed: new(uint64(1)), Bots: new(m.seats - 1)}
		var room *lobby.Local
		var err error
		loading := own(func() {
			lib, loadErr := assets.Load()
			check(b, loadErr)
			room, err = flags.Lobby(lib, 1)
		})
		check(b, err)
		starting := own(func() { err = w.App.Play(room, matchscreen.Agents{}, false) }) + w.frame()
		check(b, err)
		for range 10 * sim.TickRate { // real frames: only the end of one frees Ebitengine's queue
			studio.Frame(func(screen *ebiten.Image) {
				w.Frames(1)
				w.App.Draw(screen.SubImage(image.Rect(0, 0, 8, 8)).(*ebiten.Image))
			})
		}
		for range 30 { // Ebitengine's buffers grow to the size of a frame
			w.frame()
		}

		frames := make([]time.Duration, 0, 1<<12)
		var whole time.Duration
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		for b.Loop() {
			whole += timed(unix.CLOCK_PROCESS_CPUTIME_ID, func() {
				for range 2 * sim.TickRate {
					frames = append(frames, w.frame())
				}
			})
		}
		runtime.ReadMemStats(&after)
		slices.Sort(frames)
		count := float64(len(frames))
		b.ReportMetric(0, "ns/op")
		for name, took := range map[string]time.Duration{
			"load": loading, "start": starting, "frame": frames[len(frames)/2], "worst-frame": slices.Max(frames),
			"software-frame": whole / time.Duration(count),
		} {
			b.ReportMetric(milliseconds(took), name+"-ms")
		}
		b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/count/1e3, "kB/frame")
		b.ReportMetric(float64(after.NextGC)/1e6, "peak-heap-MB")
		b.ReportMetric(float64(after.NumGC-before.NumGC), "collections")
	})
}

// BenchmarkReplay opens the replay of a whole match up to its first picture, and
// seeks to the end of each tenth of it.
func BenchmarkReplay(b *testing.B) {
	eachMatch(b, func(b *testing.B, m match) {
		t, w, path := tally{}, open(b), filepath.Join(scratch, "whole.replay")
		run(b, append([]string{"sim", "--record", path}, m.flags()...)...)
		for b.Loop() {
			file, err := os.Open(path)
			check(b, err)
			var r *replay.Replay
			t["open"] += own(func() {
				if r, err = replay.Read(file); err == nil {
					err = replays.Watch(w.App.Context(), r)
				}
			}) + w.frame()
			check(b, err)
			check(b, file.Close())
			for tenth := range int32(10) {
				t["seek"] += own(func() { _, err = r.View(r.Frames*(10-tenth)/10 - 1) }) / 10
				check(b, err)
			}
		}
		t.report(b)
	})
}
