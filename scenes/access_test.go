package scenes_test

import (
	"math"
	"testing"
	"time"

	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/screen"
	"ringout/scenes/settings"
	"ringout/sim"
	"ringout/sim/lobby"
)

func withAccess(edit func(*settings.Access)) func(*scenes.Host) {
	return func(h *scenes.Host) { edit(&h.Settings.Access) }
}

var largestText = withAccess(func(a *settings.Access) { a.TextSize = settings.TextSizes.Most })

func TestEveryAccessibilityRowIsSaved(t *testing.T) {
	c := hotseat.New(t)
	for _, name := range []string{
		"Settings", "Accessibility", "Text and HUD", "Dim the sky", "Game speed", "Aim help",
		"Move dead zone", "Aim dead zone", "Aim dead zone", "Toggle charge",
	} {
		c.Click(name)
	}
	c.Frames(2)
	want := settings.Access{
		TextSize: 110, Dim: 10, Speed: 70, AimHelp: 125, MoveDeadZone: 35, AimDeadZone: 40, ToggleCharge: true,
	}
	if got, err := settings.Parse(c.Saved); err != nil || got.Access != want {
		t.Errorf("saved %+v, %v", got.Access, err)
	}
}

func TestSpeedSlowsOnlyAMatchThatIsOffline(t *testing.T) {
	c := hotseat.New(t, withAccess(func(a *settings.Access) { a.Speed = 70 }))
	ticksIn := func(d time.Duration) sim.Tick {
		from := c.View().Tick
		c.Wait(d)
		return c.View().Tick - from
	}
	c.Play(hotseat.People(2))
	if got := ticksIn(10 * time.Second); got < 419 || got > 421 {
		t.Errorf("%d ticks in ten seconds offline", got)
	}
	c.App.Context().Home()
	room := hotseat.NewServer(c)
	host := room.Add("Host")
	content, _ := c.Library.Content("gym")
	options := lobby.Options{Mode: sim.DefaultMode, Map: "gym"}
	room.Enter()
	room.Apply(host, lobby.Choose{Options: options, Content: content}, lobby.Start{Options: options})
	c.Wait(5 * time.Second)
	if got := ticksIn(10 * time.Second); got < 599 || got > 601 {
		t.Errorf("%d ticks in ten seconds online", got)
	}
}

func TestToggleChargesFromOneTapToTheNext(t *testing.T) {
	c := hotseat.New(t, withAccess(func(a *settings.Access) { a.ToggleCharge = true }))
	c.Play(hotseat.People(1))
	c.Keys("C")
	c.Wait(3 * time.Second)
	if b := c.Brawler(0); b.Charge.Float() != 1 || b.Dashing {
		t.Fatalf("three seconds after a tap the charge is %v", b.Charge)
	}
	c.Keys("C")
	if c.Wait(150 * time.Millisecond); !c.Brawler(0).Dashing {
		t.Error("the second tap does not dash")
	}
	c.Wait(2 * time.Second)
	c.Keys("C", "Escape", "Escape")
	if c.Wait(time.Second); c.Brawler(0).Charge != 0 {
		t.Error("a charge outlives the pause")
	}
}

func TestDeadZonesAndAimHelpChangeWhatAStickDoes(t *testing.T) {
	// The only opponent is level with the brawler, to its right; the stick aims 10° above them.
	try := func(edit func(*settings.Access)) (runs bool, aim float64) {
		c := hotseat.New(t, withAccess(edit))
		pad := c.Plug("pad")
		c.Frames(1)
		c.Buttons(pad, input.DpadDown)
		setup := hotseat.People(2)
		setup.Seats[1].Level = sim.Easy
		setup.Truce = true
		c.Play(setup)
		pad.LeftStick(1, 0)
		c.Until("the foe to be near", func() bool { return (c.Brawler(1).Pos.X - c.Brawler(0).Pos.X).Float() < 15 })
		to := c.Brawler(1).Pos.Sub(c.Brawler(0).Grip).Angle().Radians()
		pad.LeftStick(0.2, 0)
		pad.RightStick(0.5*math.Cos(to+0.17), 0.5*math.Sin(to+0.17))
		c.Frames(2)
		return c.Brawler(0).Move != 0, math.Abs(c.Brawler(0).Aim.Radians() - to)
	}
	runs, usual := try(func(*settings.Access) {})
	lightRuns, unhelped := try(func(a *settings.Access) { a.MoveDeadZone, a.AimHelp = 10, 0 })
	_, strong := try(func(a *settings.Access) { a.AimHelp = 200 })
	if runs || !lightRuns {
		t.Errorf("a light push runs: %v as usual, %v with a small dead zone", runs, lightRuns)
	}
	if math.Abs(unhelped-0.17) > 0.01 || usual >= unhelped-0.03 || strong >= usual-0.03 {
		t.Errorf("the aim is off by %.2f with no help, %.2f as usual and %.2f with most", unhelped, usual, strong)
	}
	if _, ignored := try(func(a *settings.Access) { a.AimDeadZone, a.AimHelp = 60, 0 }); math.Abs(ignored-0.17) < 0.01 {
		t.Error("a push inside the dead zone aims")
	}
}

// TestEveryControlOnAPhoneIs44Pixels does the same on phones.
func TestTheHUDGrowsWithTheText(t *testing.T) {
	width := func(options ...func(*scenes.Host)) float64 {
		c := hotseat.New(t, options...)
		c.Play(hotseat.People(1))
		m, _ := screen.Find[*match.Screen](c.App.Context())
		return m.Arena.HUDCards()[0].Rect.W()
	}
	if usual, large := width(), width(largestText); math.Abs(large-1.5*usual) > 1 {
		t.Errorf("a card is %.0f pixels wide, and %.0f at the largest size", usual, large)
	}
}
