package render_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"ringout/assets/frozen"
	"ringout/render"
	"ringout/render/geom"
	"ringout/scenes/studio"
	"ringout/sim"
	"ringout/sim/fixed"
)

const tick = 1.0 / sim.TickRate

var (
	screen = image.Rect(0, 0, 1280, 720)
	rumble = studio.Config{Map: "skyline", Mode: "rumble", Seed: 1, Bots: 4}
)

func start(t *testing.T, script studio.Config, camera render.Camera, locals int) *studio.Match {
	t.Helper()
	match, err := studio.Start(frozen.Library(), script)
	if err != nil {
		t.Fatal(err)
	}
	match.Watch(camera, locals)
	return match
}

// seen is the part of the arena in a player's pane.
func seen(a *render.Arena, p sim.PlayerID) geom.Rect {
	pane := geom.Pixels(a.Pane(p))
	return geom.Bound(a.ToWorld(p, pane.Min), a.ToWorld(p, pane.Max))
}

// showEdited shows an arena a synthetic tick, in which edit has changed the last one.
func showEdited(match *studio.Match, edit func(b *sim.BrawlerView)) {
	match.View.Tick++
	match.View.Events = nil
	edit(&match.View.Brawlers[0])
	match.Arena.Show(&match.View)
}

func TestEachPaneStaysPutAndFollowsItsOwnPlayer(t *testing.T) {
	var sawOut bool
	for locals := 2; locals <= 4; locals++ {
		match := start(t, studio.Config{Map: "windmill", Mode: "brawl", Seed: 1, Bots: 4}, render.Split, locals)
		match.Step()
		panes := slices.Clone(match.Arena.Panes())
		var lived [4]int
		for ; match.View.Phase == sim.Playing; match.Step() {
			for i, b := range match.View.Brawlers[:locals] {
				sawOut = sawOut || b.Status == sim.Out
				if lived[i]++; b.Status != sim.Alive {
					lived[i] = 0
				}
				if got := match.Arena.Pane(b.Player); got != panes[i] {
					t.Fatalf("pane %d moved from %v to %v", i, panes[i], got)
				}
				if lived[i] > 20 && !seen(match.Arena, b.Player).Has(geom.Of(b.Pos)) {
					t.Fatalf("tick %d: player %d is not in their own pane", match.View.Tick, i)
				}
			}
		}
	}
	if !sawOut {
		t.Error("no local player went out, so that was not tried")
	}
}

func TestPointerAndWorldAgreeInTheLowerRightPane(t *testing.T) {
	match := start(t, rumble, render.Split, 4)
	match.Screen = image.Pt(2561, 1441)
	if _, ok := match.Until(sim.Blasted); !ok {
		t.Fatal("nothing shook the screen")
	}
	pointer := geom.V(2000.5, 1100.25)
	at := match.Arena.ToWorld(3, pointer)
	if back := match.Arena.ToScreen(3, at); back.Sub(pointer).Len() > 1e-6 {
		t.Errorf("pixel %v comes back as %v", pointer, back)
	}
	if above := match.Arena.ToWorld(3, pointer.Sub(geom.V(0, 50))); above.Y <= at.Y || math.Abs(above.X-at.X) > 1e-9 {
		t.Errorf("straight above %v is %v", at, above)
	}
}

func TestRunnerGlidesAtAnyRefreshRate(t *testing.T) {
	for _, rate := range []float64{30, 60, 144, 240} {
		match := start(t, studio.Config{Map: "stadium", Mode: "rumble", Bots: 1}, render.Follow, 1)
		showEdited(match, func(b *sim.BrawlerView) {
			b.Pos, b.Vel, b.Life = fixed.V(-16*fixed.One, 0), fixed.V(6*fixed.One, 0), 9
		})
		var lastAt, lastPixel geom.Vec
		for frame := 1.0; frame < 3*rate; frame++ {
			ticks := 1 + frame/rate*sim.TickRate
			for float64(match.View.Tick) < ticks {
				showEdited(match, func(b *sim.BrawlerView) { b.Pos.X += fixed.One / 10 })
			}
			match.Arena.Update(screen, 1-(float64(match.View.Tick)-ticks), 1/rate)
			at, _ := match.Arena.Brawler(0)
			pixel := match.Arena.ToScreen(0, at)
			speed, slip := (at.X-lastAt.X)*rate, pixel.Sub(lastPixel).Len()
			if frame > 2*rate && (math.Abs(speed-6) > 0.01 || slip > 0.01) {
				t.Fatalf("%v Hz: speed %.3f, and %.3f pixels against the camera", rate, speed, slip)
			}
			lastAt, lastPixel = at, pixel
		}
	}
}

func TestRespawnIsNeverInterpolated(t *testing.T) {
	match := start(t, rumble, render.Shared, 0)
	showEdited(match, func(b *sim.BrawlerView) { b.Pos, b.Life = fixed.V(9*fixed.One, 0), b.Life+1 })
	match.Arena.Update(screen, 0.1, tick)
	if at, _ := match.Arena.Brawler(0); at != geom.V(9, 0) {
		t.Errorf("drawn at %v, want 9, 0", at)
	}
}

func TestSeekCutsToWhereTheBrawlerIs(t *testing.T) {
	for _, jump := range []sim.Tick{-50, 600} {
		match := start(t, rumble, render.Follow, 1)
		match.Play(100)
		match.View.Tick += jump
		showEdited(match, func(b *sim.BrawlerView) {
			b.Status, b.Pos, b.Vel = sim.Alive, fixed.V(0, 30*fixed.One), fixed.Vec{}
		})
		match.Arena.Update(screen, 0, tick)
		if at, _ := match.Arena.Brawler(0); at != geom.V(0, 30) || !seen(match.Arena, 0).Has(at) {
			t.Errorf("after a seek of %d ticks: drawn at %v, in a view of %v", jump, at, seen(match.Arena, 0))
		}
	}
}

func TestDashThatConnectsHoldsBothSpritesForAMoment(t *testing.T) {
	match := start(t, rumble, render.Shared, 0)
	match.View.Tick++
	match.View.Events = []sim.Event{{Type: sim.Knocked, Player: 0, Other: 1, Power: fixed.One}}
	match.Arena.Show(&match.View)
	stood := [2]fixed.Vec{match.View.Brawlers[0].Pos, match.View.Brawlers[1].Pos}
	for ticks := 1; ticks <= 15; ticks++ {
		match.View.Brawlers[1].Pos.X += fixed.One / 4
		showEdited(match, func(b *sim.BrawlerView) { b.Pos.X += fixed.One / 10 })
		match.Arena.Update(screen, 1, tick)
		for p, b := range match.View.Brawlers[:2] {
			at, _ := match.Arena.Brawler(b.Player)
			if ticks <= 4 && at.Sub(geom.Of(stood[p])).Len() > 1e-9 || ticks == 15 && at != geom.Of(b.Pos) {
				t.Errorf("%d ticks on: player %d is drawn at %v", ticks, p, at)
			}
		}
	}
}

func TestEndZoomsInSlowlyThoughTicksHaveStopped(t *testing.T) {
	match := start(t, studio.Config{Map: "windmill", Mode: "brawl", Seed: 1, Bots: 4}, render.Whole, 0)
	match.Until(sim.Ended)
	heights := []float64{seen(match.Arena, 0).H()}
	for range 4 * sim.TickRate {
		match.Arena.Update(screen, 1, tick)
		heights = append(heights, seen(match.Arena, 0).H())
	}
	if first, soon, last := heights[0], heights[6], heights[len(heights)-1]; soon < 0.9*first || last > 0.6*first {
		t.Errorf("the view is %.1f units tall, %.1f a moment later and %.1f at last", first, soon, last)
	}
}

func TestShowingAndUpdatingAllocateNothing(t *testing.T) {
	match := start(t, studio.Config{Map: "skyline", Mode: "rumble", Seed: 1, Bots: 8}, render.Split, 3)
	views := make([]sim.View, 900)
	for i := range views {
		match.Step()
		views[i].CopyFrom(&match.View)
	}
	play := func() {
		for i := range views {
			match.Arena.Show(&views[i])
			match.Arena.Update(screen, 0.5, tick)
		}
	}
	// The lesser of two, since the runtime's own allocations count too.
	if allocations := min(testing.AllocsPerRun(1, play), testing.AllocsPerRun(1, play)); allocations > 0 {
		t.Errorf("%v allocations in %d ticks", allocations, len(views))
	}
}
