// Package hotseat is a harness for tests. It seats virtual devices at the real
// screens and the real input, and shows what came of it: the report of each frame
// and, with a display, its pixels. It is never part of the game.
package hotseat

import (
	"embed"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/input"
	"ringout/input/virtual"
	"ringout/render/ui"
	"ringout/scenes"
	"ringout/scenes/match"
	"ringout/scenes/settings"
	"ringout/sim"
)

// The gym is a long flat map with four spawn points far apart, and a platform over
// the first. Nothing happens there unless a test does it.
//
//go:embed maps characters
var gym embed.FS

// The shipped content gets no character, since one mod would have every match trim it.
//
//go:embed maps
var gymAlone embed.FS

// Tests of behaviour play frozen content, so that tuning the game breaks none.
var (
	library = sync.OnceValues(func() (*assets.Library, error) { return assets.LoadAloneFS(frozen.Files(), gym) })
	shipped = sync.OnceValues(func() (*assets.Library, error) { return assets.LoadFS(gymAlone) })
)

// Shipped is an option for New that takes the game's own content, for tests of how that looks or performs.
func Shipped(t testing.TB) func(*scenes.Host) {
	t.Helper()
	lib, err := shipped()
	if err != nil {
		t.Fatal(err)
	}
	return func(h *scenes.Host) { h.Library = lib }
}

// Couch is one game and everything that is plugged into it. Time passes only when
// a test asks for frames.
type Couch struct {
	*virtual.Machine
	App     *scenes.App
	Library *assets.Library
	// Saved is what the game last stored, in its stored form.
	Saved []byte
	// PhoneServer is nil without the option WithPhones.
	PhoneServer *PhoneServer

	t      testing.TB
	target *ebiten.Image
}

// New opens the game at its title, on frozen content, in a window of 1280 by 720. Each
// option may change the Host first.
func New(t testing.TB, options ...func(*scenes.Host)) *Couch {
	t.Helper()
	lib, err := library()
	if err != nil {
		t.Fatal(err)
	}
	c := &Couch{Machine: virtual.NewMachine(1280, 720), t: t}
	var seed uint64
	host := scenes.Host{
		Library: lib, Settings: settings.Default(), CanQuit: true,
		Seed: func() uint64 { seed++; return seed },
		Save: func(s settings.Settings) (err error) { c.Saved, err = s.Encode(); return err },
	}
	for _, option := range options {
		option(&host)
	}
	if server, ok := host.Phones.(*PhoneServer); ok {
		c.PhoneServer, server.machine = server, c.Machine
	}
	c.App, c.Library = scenes.New(host), host.Library
	t.Cleanup(c.App.Close)
	c.Frames(1)
	return c
}

// Frames runs n frames, each as long as the machine's Elapsed.
func (c *Couch) Frames(n int) {
	for range n {
		c.App.Update(c.Poll())
	}
}

// Wait lets time pass in the game.
func (c *Couch) Wait(d time.Duration) { c.Frames(int((d + c.Elapsed/2) / c.Elapsed)) }

// Until runs frames until done, for at most ten minutes of the game's time.
func (c *Couch) Until(what string, done func() bool) {
	c.t.Helper()
	for left := 10 * time.Minute; !done(); left -= c.Elapsed {
		if left < 0 {
			c.t.Fatalf("gave up waiting for %s, on the %s screen", what, c.App.Screen())
		}
		c.Frames(1)
	}
}

// Reach runs frames until a screen is open and takes input.
func (c *Couch) Reach(screen string) {
	c.t.Helper()
	c.Until("the "+screen+" screen", func() bool { return c.App.Screen() == screen })
	c.Wait(time.Second)
}

// Expect fails the test unless a screen is open.
func (c *Couch) Expect(screen string) {
	c.t.Helper()
	if got := c.App.Screen(); got != screen {
		c.t.Fatalf("on the %s screen, want %s; it says %q", got, screen, c.App.Report().Texts)
	}
}

// Play goes straight into a split-screen match in the gym, as `ringout play` does,
// and waits out the countdown.
func (c *Couch) Play(setup sim.Setup) {
	c.t.Helper()
	c.Frames(1) // for pads that were just plugged in
	content, err := c.Library.Content("gym")
	if err != nil {
		c.t.Fatal(err)
	}
	c.Start(content, setup, true)
	c.Fight()
}

// Start goes straight into any match, even one that no lobby would set up.
func (c *Couch) Start(content *sim.Content, setup sim.Setup, split bool) {
	c.t.Helper()
	people := 0
	for _, seat := range setup.Seats {
		if seat.Level == sim.Person {
			people++
		}
	}
	ctx := c.App.Context()
	ctx.Home()
	ctx.Camera = settings.FixedCamera(split)
	config := match.Config{Content: content, Setup: setup, Devices: ctx.Hub.PickDevices(people)}
	if err := match.Start(ctx, config); err != nil {
		c.t.Fatal(err)
	}
}

// People is the setup of a rumble between n people.
func People(n int) sim.Setup {
	setup := sim.Setup{Mode: sim.DefaultMode, Seed: 1}
	for i := range n {
		seat := sim.Seat{Character: sim.DefaultCharacter, Name: string(rune('A' + i)), Colour: uint8(i)}
		setup.Seats = append(setup.Seats, seat)
	}
	return setup
}

// Fight waits until the match is under way and everyone stands still.
func (c *Couch) Fight() {
	c.t.Helper()
	c.Expect("match")
	c.Until("the countdown", func() bool { return c.View().Tick >= 10 })
}

// View is the match's latest tick.
func (c *Couch) View() *sim.View {
	c.t.Helper()
	_, view := c.App.Match()
	if view == nil {
		c.t.Fatalf("no match on the %s screen", c.App.Screen())
	}
	return view
}

// Brawler is a copy of one player's part of View.
func (c *Couch) Brawler(p sim.PlayerID) sim.BrawlerView { return c.View().Brawlers[p] }

// Keys taps keys one after another.
func (c *Couch) Keys(keys ...input.Control) {
	for _, key := range keys {
		c.Tap(key)
		c.Frames(2)
	}
}

// Buttons taps a pad's buttons one after another.
func (c *Couch) Buttons(pad *virtual.Pad, buttons ...input.Control) {
	for _, button := range buttons {
		pad.Tap(button)
		c.Frames(2)
	}
}

// Control finds a control by name: the first, or the one in a group if one is given.
func (c *Couch) Control(name string, group ...int) ui.Placed {
	c.t.Helper()
	report := c.App.Report()
	control, found := report.Find(name, group...)
	if !found {
		c.t.Fatalf("no %q on the %s screen, which has %v", name, report.Screen, report.Controls)
	}
	return control
}

// Click clicks a Control, right of its middle, where a row has its value.
func (c *Couch) Click(name string, group ...int) {
	c.t.Helper()
	p := c.Control(name, group...)
	c.Point(p.X+p.W/5, p.Y)
	c.Keys(input.MouseLeft)
}

// Poke is Click with a finger.
func (c *Couch) Poke(name string, group ...int) {
	c.t.Helper()
	p := c.Control(name, group...)
	c.PokeAt(input.Point{X: p.X + p.W/5, Y: p.Y})
}

// Choose is Poke on a phone, and otherwise Click.
func (c *Couch) Choose(name string, group ...int) {
	c.t.Helper()
	if c.Handheld {
		c.Poke(name, group...)
	} else {
		c.Click(name, group...)
	}
}

// PokeAt taps a place with a finger.
func (c *Couch) PokeAt(p input.Point) {
	c.Touch(0, p.X, p.Y)
	c.Frames(2)
	c.Lift(0)
	c.Frames(2)
}

// Selected is the control that keys and pads would act on.
func (c *Couch) Selected() ui.Placed {
	for _, p := range c.App.Report().Controls {
		if p.Focused {
			return p
		}
	}
	return ui.Placed{}
}

// Says reports whether some words are on the screen, the arena's own aside.
func (c *Couch) Says(words string) bool {
	return strings.Contains(strings.Join(c.App.Report().Texts, " "), words)
}
