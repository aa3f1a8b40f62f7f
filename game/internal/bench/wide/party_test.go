//go:build e2e && linux

package wide_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"ringout/assets"
	"ringout/game"
	"ringout/game/store"
	"ringout/input"
	"ringout/render/sound"
	matchscreen "ringout/scenes/match"
	"ringout/scenes/online"
	"ringout/scenes/studio"
	"ringout/sim"
	"ringout/sim/lobby"
)

var (
	partyLength = flag.Duration("party", 10*time.Minute, "the length of BenchmarkParty's party, in the game's time")
	partyPlays  = flag.Int("plays", 3, "how often BenchmarkParty plays it")
	partySeed   = flag.Uint64("seed", 1, "its seed")
	partyOnline = flag.Bool("online", false, "play it once on a server, which takes as long as the party does")
	partyFile   = flag.String("frames", "", "play it once, in this process, and write its frames to this `file`")
)

// partyFrame is what one frame of a party cost, and what it was doing.
type partyFrame struct {
	Update, Draw time.Duration // the processor time of the game's thread
	Waited       time.Duration // the rest of the frame's real time, if that thread slept in it
	Began        time.Duration // on the monotonic clock, to find the frame in a profile
	Control      time.Duration // the processor time of a fixed sum, worked out after the frame
	Doing        string        // the same in every play
	Collected    bool          // a garbage collection ended since the frame before
}

func (f partyFrame) cost() time.Duration { return f.Update + f.Draw + f.Waited }

// partyPlay is a process's whole party.
type partyPlay struct {
	Start        time.Duration // up to its first picture
	Frames       []partyFrame
	Collections  uint32
	LongestPause time.Duration // for which the collector stopped the world, in real time
}

// BenchmarkParty looks for hitches. One person at the keyboard plays the usual party with three
// bots, and a rematch after it, with every frame drawn. Each play is a new process, whose caches are
// empty. A frame's cost is the least of its plays: what the machine did differs among them.
func BenchmarkParty(b *testing.B) {
	if *partyFile != "" {
		text, err := json.Marshal(playParty(b))
		check(b, err)
		check(b, os.WriteFile(*partyFile, text, 0o644))
		return
	}
	if *partyOnline {
		*partyPlays = 1 // no two are alike
	}
	var fastest []partyFrame
	for n := range *partyPlays {
		play := playPartyInProcess(b)
		fmt.Printf("play %d: start %.1f ms; %s; %d collections, longest pause %.2f ms\n",
			n+1, milliseconds(play.Start), spread(play.Frames), play.Collections, milliseconds(play.LongestPause))
		fmt.Printf("  the control: %s\n", spread(controls(play.Frames)))
		if fastest == nil {
			fastest = play.Frames
		}
		for i, f := range play.Frames {
			if f.Doing != fastest[i].Doing {
				b.Fatalf("frame %d was %s in one play and %s in another", i, f.Doing, fastest[i].Doing)
			}
			if f.cost() < fastest[i].cost() {
				fastest[i] = f
			}
		}
	}
	fmt.Printf("each frame at its fastest: %s\n", spread(fastest))
	sorted := byCost(fastest)
	for _, f := range sorted[:10] {
		fmt.Printf("  update %.2f + draw %.2f + waited %.2f ms: %s\n",
			milliseconds(f.Update), milliseconds(f.Draw), milliseconds(f.Waited), f.Doing)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(sorted[0].cost())/float64(sorted[len(sorted)/2].cost()), "worst/median")
}

// controls are frames that all did the same work, so whatever sets one apart is the machine's doing.
func controls(frames []partyFrame) []partyFrame {
	same := make([]partyFrame, len(frames))
	for i, f := range frames {
		same[i] = partyFrame{Update: f.Control, Collected: f.Collected}
	}
	return same
}

// byCost sorts a copy, the dearest first.
func byCost(frames []partyFrame) []partyFrame {
	dearer := func(f, g partyFrame) int { return cmp.Compare(g.cost(), f.cost()) }
	return slices.SortedFunc(slices.Values(frames), dearer)
}

func spread(frames []partyFrame) string {
	const goal = 4 // times the median
	sorted := byCost(frames)
	median, worst := sorted[len(sorted)/2].cost(), sorted[0].cost()
	over := slices.IndexFunc(sorted, func(f partyFrame) bool { return f.cost() <= goal*median })
	var collecting time.Duration
	if i := slices.IndexFunc(sorted, func(f partyFrame) bool { return f.Collected }); i >= 0 {
		collecting = sorted[i].cost()
	}
	return fmt.Sprintf("median %.2f ms, 99th percentile %.2f, worst %.2f (%.1f times), "+
		"worst to end a collection %.2f, %d of %d frames over %d times",
		milliseconds(median), milliseconds(sorted[len(sorted)/100].cost()),
		milliseconds(worst), float64(worst)/float64(median), milliseconds(collecting), over, len(sorted), goal)
}

// playPartyInProcess runs this program again. Mesa's no-op driver stands in for a graphics card.
func playPartyInProcess(b *testing.B) (play partyPlay) {
	file := filepath.Join(b.TempDir(), "frames.json")
	cmd := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=^BenchmarkParty$", "-test.benchtime=1x",
		"-frames", file, "-party", partyLength.String(), "-seed", strconv.FormatUint(*partySeed, 10),
		"-online="+strconv.FormatBool(*partyOnline))
	cmd.Env = append(os.Environ(), "GALLIUM_NOOP=1")
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	text, err := os.ReadFile(file)
	check(b, err)
	check(b, json.Unmarshal(text, &play))
	return play
}

func playParty(b *testing.B) (play partyPlay) {
	random := rand.New(rand.NewPCG(*partySeed, 0))
	w := openWhole(b, func() uint64 { return uint64(random.Uint32()) })
	for range 2 * sim.TickRate { // a player's quickest way to a party
		w.frame()
	}
	content, err := w.Library.ContentFor(sim.AllMaps, assets.Use{Modes: []string{lobby.PartyMode}})
	check(b, err)
	party := lobby.Choose{Options: lobby.Options{Mode: lobby.PartyMode, Map: content.MapName()}, Content: content}
	if *partyOnline {
		play.Start = w.startOnline(b, party)
	} else {
		play.Start = w.startOnCouch(b, party)
	}

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	cycles := []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}}
	heard := make([]sound.Sample, sound.SampleRate/sim.TickRate)
	play.Frames = make([]partyFrame, int(partyLength.Seconds()*sim.TickRate))
	collections, others := uint64(before.NumGC), goroutines{atRest: runtime.NumGoroutine()}
	clock := time.NewTicker(time.Second / sim.TickRate)
	defer clock.Stop()
	for i := range play.Frames {
		f, from := &play.Frames[i], w.App.Screen()
		w.mash(random)
		w.measure(f)
		f.Doing = w.doing(i, from)
		w.App.Context().Speaker.Render(heard) // as the device's thread would
		if *partyOnline {
			<-clock.C
		} else {
			others.await()
		}
		metrics.Read(cycles)
		f.Collected, collections = cycles[0].Value.Uint64() > collections, cycles[0].Value.Uint64()
	}
	runtime.ReadMemStats(&after)
	play.Collections = after.NumGC - before.NumGC
	for n := range min(play.Collections, uint32(len(after.PauseNs))) {
		play.LongestPause = max(play.LongestPause, time.Duration(after.PauseNs[(after.NumGC-1-n)%256]))
	}
	return play
}

// startOnCouch gives the time up to the match's first picture.
func (w window) startOnCouch(b *testing.B, party lobby.Choose) time.Duration {
	room := lobby.NewLocal(w.App.Context().Seed, lobby.Profile{})
	check(b, room.Send(party))
	return own(func() { check(b, w.App.Play(room, matchscreen.Agents{}, false)) }) + w.frame()
}

// startOnline gives the time of that picture's frame. The server is another process, on loopback.
func (w window) startOnline(b *testing.B, party lobby.Choose) time.Duration {
	_, url := serve(b)
	network := game.Network(store.Open())
	room, err := network.Host(url, []lobby.Profile{{Name: "Ann"}})
	check(b, err)
	online.Enter(w.App.Context(), network, room)
	reach := func(screen string) (took time.Duration) {
		for began := time.Now(); w.App.Screen() != screen; took = w.frame() {
			if time.Sleep(time.Second / sim.TickRate); time.Since(began) > 10*time.Second {
				b.Fatalf("the screen is still %s, and not %s", w.App.Screen(), screen)
			}
		}
		return took
	}
	reach("lobby")
	party.Options.Seed = partySeed
	for _, command := range []lobby.Command{party, lobby.SetBots{Count: 3}, lobby.Start{Options: party.Options}} {
		check(b, room.Send(command))
	}
	return reach("match")
}

// mash is the person: they run, jump, aim and fire at random, pick a perk, and ask for a rematch.
func (w window) mash(random *rand.Rand) {
	const pressesASecond, readSeconds = 4, 3
	switch age := w.App.Context().Page().Age(); {
	case random.IntN(sim.TickRate) >= pressesASecond:
	case w.App.Screen() == "match" && w.View().Phase != sim.Over:
		keys := []input.Control{"A", "D", "Space", input.MouseLeft, input.MouseRight}
		w.Release(keys[random.IntN(len(keys))], keys[random.IntN(len(keys))])
		if key := keys[random.IntN(len(keys))]; !slices.Contains(w.Held, key) {
			w.Press(key)
		}
		w.Point(w.Screen.X*random.Float64(), w.Screen.Y*random.Float64())
	case w.App.Screen() == "standings" && age > 1, w.App.Screen() == "results" && age > readSeconds:
		w.Tap("Enter")
	default:
		w.Held = nil
	}
}

func (w window) measure(f *partyFrame) {
	devices := w.Poll()
	studio.Frame(func(screen *ebiten.Image) {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		slept := sleeps()
		f.Began = now(unix.CLOCK_MONOTONIC)
		f.Update = own(func() { w.App.Update(devices) })
		f.Draw = own(func() { w.App.Draw(screen) })
		if took := now(unix.CLOCK_MONOTONIC) - f.Began; sleeps() > slept {
			f.Waited = took - f.Update - f.Draw
		}
		f.Control = own(control)
	})
}

// control takes about as long as a usual frame. It touches no memory, so it leaves the caches as they were.
func control() {
	random := rand.NewPCG(1, 2)
	for range 150_000 {
		controlSum += random.Uint64()
	}
}

var controlSum uint64 // so that the compiler keeps the work

// sleeps counts the times that this thread has waited for something, other than a processor.
func sleeps() int64 {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_THREAD, &usage) // fails only for a bad argument
	return usage.Nvcsw
}

func (w window) doing(frame int, from string) string {
	stage, view := w.App.Match()
	screen := w.App.Screen()
	if from != screen {
		screen = from + " to " + screen
	}
	return fmt.Sprintf("frame %d, %s, round %d on %s, tick %d",
		frame, screen, stage.Series.Round, stage.Map.Name, view.Tick)
}

// goroutines are the game's others. A worker has one only while it has work.
type goroutines struct{ atRest int }

// await leaves them the rest of a real frame, if they have work. Frames otherwise come at once.
func (g *goroutines) await() {
	busy := []metrics.Sample{
		{Name: "/sched/goroutines/running:goroutines"}, {Name: "/sched/goroutines/runnable:goroutines"},
	}
	for began := time.Now(); time.Since(began) < time.Second/sim.TickRate; time.Sleep(200 * time.Microsecond) {
		metrics.Read(busy)
		if runtime.NumGoroutine() <= g.atRest && busy[0].Value.Uint64()+busy[1].Value.Uint64() <= 1 {
			break
		}
	}
	g.atRest = runtime.NumGoroutine()
}
