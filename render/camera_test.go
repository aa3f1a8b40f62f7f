package render_test

import (
	"image"
	"testing"

	"ringout/assets"
	"ringout/render"
	"ringout/render/camera"
	"ringout/render/geom"
	"ringout/scenes/studio"
	"ringout/sim"
	"ringout/sim/fixed"
)

func TestSharedCameraKeepsWhoeverStandsInViewWithoutAJerk(t *testing.T) {
	for _, script := range []studio.Config{
		rumble,
		{Map: "windmill", Mode: "brawl", Seed: 2, Bots: 2},
		{Map: "foundry", Mode: "deathmatch", Seed: 3, Bots: 3},
		{Map: "summit", Mode: "rumble", Seed: 4, Bots: 2},
	} {
		match := start(t, script, render.Shared, 0)
		var last, step geom.Rect
		var worst float64
		for match.Step(); match.View.Phase == sim.Playing && match.View.Tick < 60*sim.TickRate; match.Step() {
			now := seen(match.Arena, 0)
			for _, b := range match.View.Brawlers {
				if b.Status == sim.Alive && b.Grounded && !now.Grow(-0.4).Has(geom.Of(b.Pos)) {
					t.Fatalf("%s, tick %d: player %d is out of view", script.Map, match.View.Tick, b.Player)
				}
			}
			moved := geom.Rect{Min: now.Min.Sub(last.Min), Max: now.Max.Sub(last.Max)}
			if match.View.Tick > 2 {
				worst = max(worst, moved.Min.Sub(step.Min).Len()/now.W(), moved.Max.Sub(step.Max).Len()/now.W())
			}
			last, step = now, moved
		}
		if worst > 0.015 {
			t.Errorf("%s: a corner's speed changed by %.1f%% of the screen's width in one frame", script.Map, 100*worst)
		}
	}
}

func TestSharedCameraOftenRestsInAQuickMatch(t *testing.T) {
	const ticks, creep = 90 * sim.TickRate, 0.5 // pixels a frame
	match := start(t, rumble, render.Shared, 1)
	var rested int
	var height float64
	for range ticks {
		under := match.Arena.ToWorld(0, geom.Vec{})
		match.Step()
		if match.Arena.ToScreen(0, under).Len() < creep {
			rested++
		}
		height += seen(match.Arena, 0).H() / ticks
	}
	if rested < ticks*2/5 || height > 30 {
		t.Errorf("the picture is still for %d%% of the time, and %.1f units tall on average", 100*rested/ticks, height)
	}
}

// hold shows player 0 in one state for long enough that the camera settles, and gives what it then sees.
func hold(match *studio.Match, edit func(b *sim.BrawlerView)) geom.Rect {
	for range 5 * sim.TickRate {
		showEdited(match, edit)
		match.Arena.Update(image.Rectangle{Max: match.Screen}, 1, tick)
	}
	return seen(match.Arena, 0)
}

func TestSharedCameraLetsGoOfWhoeverIsPastSaving(t *testing.T) {
	for name, c := range map[string]struct {
		at             geom.Vec
		stunned, shown bool
	}{
		"just under a ledge":   {at: geom.V(12, -4), shown: true},
		"far under the island": {at: geom.V(12, -15)},
		"flying high":          {at: geom.V(0, 15), shown: true},
		"flung high":           {at: geom.V(0, 25), stunned: true},
	} {
		view := hold(start(t, rumble, render.Shared, 0), func(b *sim.BrawlerView) {
			b.Pos, b.Vel, b.Stunned = c.at.Fixed(), fixed.V(0, -fixed.One), c.stunned
		})
		if view.Has(c.at) != c.shown {
			t.Errorf("%s: the view is %v", name, view)
		}
	}
}

func TestFollowingCameraShowsAsFarAsGunsReach(t *testing.T) {
	const machineGun = 25
	for _, size := range []image.Point{{1280, 720}, {640, 720}, {750, 342}} {
		match := start(t, rumble, render.Follow, 1)
		match.Screen = size
		from := geom.V(-7, 1)
		view := hold(match, func(b *sim.BrawlerView) { b.Pos, b.Aim = from.Fixed(), 0 })
		if ahead, behind := view.Max.X-from.X, from.X-view.Min.X; ahead < machineGun-0.1 || behind < 10 {
			t.Errorf("on %v it shows %.1f units ahead and %.1f behind", size, ahead, behind)
		}
	}
}

func TestAutomaticCameraSplitsOnlyWhereTheMapIsTooLarge(t *testing.T) {
	library, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	for name, panes := range map[string]int{"skyline": 1, "chimney": 1, "citadel": 2} {
		match, err := studio.Start(library, studio.Config{Map: name, Mode: "rumble", Bots: 2})
		if err != nil {
			t.Fatal(err)
		}
		match.Watch(render.Automatic, 2)
		match.Step()
		if got := len(match.Arena.Panes()); got != panes {
			t.Errorf("%s has %d panes, want %d", name, got, panes)
		}
	}
}

func TestEveryArenaForACouchFitsOneScreen(t *testing.T) {
	library, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range library.Maps() {
		framer := camera.NewFramer(&m)
		if m.MaxPlayers <= 8 && !framer.FitsOneScreen() {
			t.Errorf("%s is too large for one view", m.Name)
		}
	}
}
