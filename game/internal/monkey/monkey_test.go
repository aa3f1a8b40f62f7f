//go:build !js

package monkey_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"ringout/assets"
	"ringout/game"
	"ringout/game/store"
	"ringout/game/store/storetest"
	"ringout/input/virtual"
	"ringout/scenes"
	"ringout/scenes/hotseat"
)

var (
	seeds     = flag.Uint64("seeds", 0, "play a long run of this many seeds, which must reach every screen and mode")
	firstSeed = flag.Uint64("seed", 1, "the first seed")
)

const (
	shortRun, longRun = 500, 1500 // moves for each seed
	frameLength       = time.Second / 20
	historyLength     = 30 // moves that a failure prints
)

func TestMonkey(t *testing.T) {
	library, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	moves := shortRun
	if *seeds > 0 {
		moves = longRun
	}
	seen := coverage{screens: map[string]int{}, modes: map[string]int{}, reloads: map[string]int{}}
	for i := range max(*seeds, 1) {
		seed := *firstSeed + i
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) { newMonkey(t, library, seed, &seen).play(moves) })
	}
	t.Logf("frames on each screen: %v", seen.screens)
	t.Logf("frames in each mode: %v", seen.modes)
	t.Logf("reloads that kept each thing: %v", seen.reloads)
	t.Logf("%d deaths agreed with the figures, and %d replays opened", seen.deaths, seen.replays)

	screens := []string{"title", "lobby", "match", "pause", "settings", "replays"}
	if *seeds > 0 {
		screens = everyScreen(t)
		for _, mode := range library.Modes {
			if seen.modes[mode.Name] == 0 {
				t.Errorf("the mode %s was never played", mode.Name)
			}
		}
	}
	for _, name := range screens {
		if seen.screens[name] == 0 {
			t.Errorf("the %s screen was never reached", name)
		}
	}
	for _, kind := range []string{keptProfiles, keptMedals, keptWaves, keptMaps, keptReplays} {
		if *seeds > 0 && seen.reloads[kind] == 0 {
			t.Errorf("no reload had any %s to lose", kind)
		}
	}
	if seen.deaths == 0 || seen.replays == 0 {
		t.Error("the run was too short to check anything")
	}
}

// everyScreen reads the screens' names from their source, so that a new one needs no line here.
func everyScreen(t *testing.T) []string {
	named := regexp.MustCompile(`\) Name\(\) string \{ return "([\w-]+)" \}`)
	files, _ := filepath.Glob("../../../scenes/*/*.go")
	names := map[string]bool{"lesson": true, "trial": true, "solo": true, "more": true} // named at run time
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range named.FindAllSubmatch(source, -1) {
			names[string(match[1])] = true
		}
	}
	if !names["title"] {
		t.Fatal("the screens' source was not found")
	}
	return slices.Sorted(maps.Keys(names))
}

// coverage is what all the seeds of a run have reached.
type coverage struct {
	screens, modes  map[string]int
	reloads         map[string]int // that had something to lose, by its kind
	deaths, replays int
	errands         int
}

type monkey struct {
	*hotseat.Couch
	t       *testing.T
	rand    *rand.Rand
	library *assets.Library
	saved   *store.Store
	room    *hotseat.Server
	pad     *virtual.Pad
	size    hotseat.Size
	seen    *coverage
	tried   map[string]int // presses of each control
	history []string
	tally   tally
	editing editing
	host    scenes.Host
}

func newMonkey(t *testing.T, library *assets.Library, seed uint64, seen *coverage) *monkey {
	storetest.Isolate(t)
	m := &monkey{t: t, rand: rand.New(rand.NewPCG(seed, 0)), library: library, seen: seen, tried: map[string]int{}}
	m.size, m.room = pick(m, hotseat.Sizes), hotseat.NewServer(nil)
	m.launch()
	return m
}

// launch opens the game on whatever is stored.
func (m *monkey) launch() {
	m.saved = store.Open()
	host := game.NewHost(m.library, m.saved, m.room)
	host.Seed, host.CanQuit = func() uint64 { return uint64(m.rand.Uint32()) }, false
	host.EachFrame = append(host.EachFrame, m.watch, m.watchEditor)
	hotseat.WithPhones(&host)
	m.host = host
	m.Couch = hotseat.New(m.t, func(h *scenes.Host) { *h = host })
	m.Expect("title") // and no notice that something stored is damaged
	m.room.Serve(m.Couch)
	m.Elapsed, m.pad = frameLength, m.Plug("pad")
	m.Use(m.size)
}

func (m *monkey) play(count int) {
	defer func() {
		if fault := recover(); fault != nil {
			m.t.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
		if m.t.Failed() {
			m.t.Logf("the last moves:\n%s", strings.Join(m.history[max(len(m.history)-historyLength, 0):], "\n"))
		}
	}()
	for range count {
		m.chooseMove().play(m)
		m.Frames(1)
	}
	m.reload()
	m.openReplays()
}

// note adds a line to the history.
func (m *monkey) note(format string, args ...any) {
	m.history = append(m.history, m.App.Screen()+": "+fmt.Sprintf(format, args...))
}

func pick[T any](m *monkey, from []T) T { return from[m.rand.IntN(len(from))] }
