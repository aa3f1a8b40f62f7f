//go:build e2e

package browser_test

import (
	"testing"

	"ringout/game/internal/e2e/browser"
)

func TestAGauntletIsRunByTouchAndKeepsItsRecords(t *testing.T) {
	upright := browser.Screen{Width: 390, Height: 664, Density: 1, Touch: true}
	p, site := browser.Open(t, upright), browser.Serve(t)
	beforeLoading(t, p, `localStorage["ringout/gauntlet.toml"] ??= "version = 1\n[[run]]\nmode = 'gauntlet'\n" +
		"players = 1\nwho = 'Ann'\nstarted = 2030-01-01T09:00:00Z\nseed = '7'\ncleared = 7\nticks = 3600"`)
	p.Load(site)
	for _, name := range []string{"Solo", "Gauntlet", "Start"} {
		p.Press(name)
	}
	p.Fight()
	layout, _ := thumbs(upright)
	stick := layout.Move.Centre
	p.Touch(1, stick.X, stick.Y)
	p.Touch(1, stick.X-inward(p)*50, stick.Y) // towards the nearer edge
	p.Until("a run", func() bool { return me(p).VX != 0 })
	p.Lift(1)
	p.Shot("gauntlet-upright")

	p.Load(site)
	if p.Press("Solo"); !shows(p, "Waves cleared: 7") {
		t.Errorf("after a reload in the middle of a run, the menu says %q", p.Now.Texts)
	}
}
