//go:build !js

package monkey_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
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
	"ringout/scenes/mods"
)

var (
	seeds     = flag.Uint64("seeds", 0, "play a long run of this many seeds")
	firstSeed = flag.Uint64("seed", 1, "the first seed")
)

const (
	shortRun, longRun = 200, 1500 // moves for each seed
	seedsToReachAll   = 5
	frameLength       = time.Second / 20
	historyLength     = 30 // moves that a failure prints
)

func shipped(t *testing.T) *assets.Library {
	library, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestMonkey(t *testing.T) {
	library, seen, moves := shipped(t), newCoverage(), shortRun
	if *seeds > 0 {
		moves = longRun
	}
	for i := range max(*seeds, 1) {
		seed := *firstSeed + i
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) { newMonkey(t, library, seed, seen).play(moves) })
	}
	seen.report(t)
	if *seeds >= seedsToReachAll {
		seen.wantAll(t, library)
	} else {
		seen.screens.want(t, "screen", "title", "lobby", "phones", "match", "standings", "results")
		seen.checks.want(t, "check of", checkedDeaths, checkedSeries, checkedReplays, checkedWaysToTitle)
	}
}

type monkey struct {
	*hotseat.Couch
	t          testing.TB
	rand       *rand.Rand
	library    *assets.Library // with no pack
	seed       uint64
	packs      *mods.Manager      // takes those that are dropped
	unknownPad *virtual.Pad       // may be nil
	tamper     func(*scenes.Host) // may be nil
	saved      *store.Store
	room       *hotseat.Server
	pad        *virtual.Pad
	size       hotseat.Size
	seen       *coverage
	tried      map[string]int // presses of each control
	history    []string
	tally      tally
	editing    editing
	host       scenes.Host
}

func newMonkey(t testing.TB, library *assets.Library, seed uint64, seen *coverage) *monkey {
	storetest.Isolate(t)
	m := &monkey{t: t, rand: rand.New(rand.NewPCG(seed, 0)), library: library, seed: seed, seen: seen, tried: counts{}}
	m.size, m.room = pick(m, hotseat.Sizes), hotseat.NewServer(nil)
	m.launch()
	return m
}

// launch opens the game on whatever is stored.
func (m *monkey) launch() {
	m.saved = store.Open()
	host := game.NewHost(m.libraryWithPacks(), m.saved, m.room)
	host.Concurrent = m.seed%2 == 1 // which is how the game runs, but may not go the same way twice
	m.packs, m.unknownPad = mods.NewManager(m.saved), nil
	loadPacks := func(app *scenes.App) { m.packs.Update(app.Context(), app.Reload) }
	host.Seed, host.CanQuit = func() uint64 { return uint64(m.rand.Uint32()) }, false
	host.EachFrame = append(host.EachFrame, loadPacks, m.watch, m.watchEditor)
	hotseat.WithPhones(&host)
	if m.tamper != nil {
		m.tamper(&host)
	}
	m.host = host
	m.Couch = hotseat.New(m.t, func(h *scenes.Host) { *h = host })
	m.Expect("title") // and no notice that something stored is damaged
	m.room.Serve(m.Couch)
	m.Elapsed, m.pad = frameLength, m.Plug("pad")
	m.Use(m.size)
}

func (m *monkey) libraryWithPacks() *assets.Library {
	stack := assets.Stack{Stored: mods.Layers(m.saved)}
	if len(stack.Stored) == 0 {
		return m.library
	}
	library, err := stack.Load()
	m.must(err)
	return library
}

// explainFailure must be deferred.
func (m *monkey) explainFailure() {
	if fault := recover(); fault != nil {
		m.t.Errorf("panic: %v\n%s", fault, debug.Stack())
	}
	if m.t.Failed() {
		m.t.Logf("the last moves:\n%s", strings.Join(m.history[max(len(m.history)-historyLength, 0):], "\n"))
	}
}

func (m *monkey) play(count int) {
	defer m.explainFailure()
	m.playParty()
	for range count {
		m.chooseMove().play(m)
		m.Frames(1)
		m.compareResults()
	}
	m.reload()
	m.openReplays()
}

// note adds a line to the history.
func (m *monkey) note(format string, args ...any) {
	m.history = append(m.history, m.App.Screen()+": "+fmt.Sprintf(format, args...))
}

func pick[T any](m *monkey, from []T) T { return from[m.rand.IntN(len(from))] }
