package highlight_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"ringout/assets/frozen"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/highlight"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

var screen = image.Rect(0, 0, 1280, 720)

// match is a fight between bots, with a Reel that is shown all of it.
type match struct {
	*session.Local
	reel *highlight.Reel
	last sim.Event // death or goal
}

func begin(t testing.TB, mode, arena string, seed uint64, length sim.Ticks) *match {
	t.Helper()
	lib := frozen.Library()
	content, err := lib.Content(arena)
	if err != nil {
		t.Fatal(err)
	}
	setup := sim.Setup{Mode: mode, Seed: seed, Length: length, Seats: lobby.BotSeats(&lib.Catalog, 2, sim.Hard)}
	local, err := session.NewLocal(content, setup, session.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return &match{Local: local, reel: highlight.NewReel(local.Stage(), local.View())}
}

func (m *match) step() {
	m.Advance(nil)
	m.reel.Add(m.View())
	for _, e := range m.View().Events {
		if e.IsDeath() || e.IsGoal() {
			m.last = e
		}
	}
}

func (m *match) finish() {
	for m.View().Phase != sim.Over {
		m.step()
	}
	for range highlight.Aftermath {
		m.step()
	}
}

func hits(e, death sim.Event) bool {
	knock := e.Type == sim.Knocked && e.Player == death.Other && e.Other == death.Player
	return knock || e.Type == sim.Struck && e.Player == death.Player && e.Other == death.Other
}

func TestTheDecidingBlowIsShownCloseAndThenTheFallWithinItsTime(t *testing.T) {
	blows := 0
	for seed := range uint64(8) {
		m := begin(t, "brawl", "windmill", seed, 300*sim.TickRate)
		m.finish()
		clip := m.reel.Deciding()
		if clip == nil {
			t.Fatalf("seed %d ended by %v, with no clip", seed, m.View().Reason)
		}
		for _, seconds := range []float64{1.5, highlight.FullSeconds} {
			p := highlight.NewPlayback(clip, render.NewArena(m.Stage()), seconds)
			frames, struck, died := 0, false, false
			for ; p.Progress() < 1; frames++ {
				p.Update(screen, 1.0/60)
				died = died || slices.Contains(p.Events, m.last)
				i := slices.IndexFunc(p.Events, func(e sim.Event) bool { return hits(e, m.last) })
				if i >= 0 && !struck {
					struck = true
					wantCloseOn(t, p.Arena(), geom.Of(p.Events[i].Pos))
				}
			}
			earned := m.last.Other != sim.Nobody && m.last.Other != m.last.Player
			if !died || earned && !struck || float64(frames) > 60*seconds+1 {
				t.Errorf("seed %d, %q in %v s: blow %v, death %v, %d frames",
					seed, clip.Caption(), seconds, struck, died, frames)
			}
			if struck {
				blows++
			}
		}
	}
	if blows < 6 {
		t.Errorf("only %d playbacks had a blow to show", blows)
	}
}

func wantCloseOn(t *testing.T, arena *render.Arena, at geom.Vec) {
	t.Helper()
	const widest = 26 // units
	pane := geom.Pixels(screen)
	width := arena.ToWorld(sim.Nobody, pane.Max).X - arena.ToWorld(sim.Nobody, pane.Min).X
	if pixel := arena.ToScreen(sim.Nobody, at); !pane.Grow(-60).Has(pixel) || width > widest {
		t.Errorf("the blow is at pixel %v of a view %.0f units wide", pixel, width)
	}
}

func TestAMatchThatEndsAtTheBellHasAHighlightButNoDecidingBlow(t *testing.T) {
	m := begin(t, "rumble", "windmill", 1, 300*sim.TickRate)
	for m.last == (sim.Event{}) {
		m.step()
	}
	m = begin(t, "rumble", "windmill", 1, sim.Ticks(m.View().Tick)+sim.TickRate)
	m.finish()
	if m.View().Reason != sim.TimeUp || m.reel.Deciding() != nil || m.reel.Latest() == nil {
		t.Errorf("ended by %v; deciding %v, latest %v",
			m.View().Reason, m.reel.Deciding() != nil, m.reel.Latest() != nil)
	}
}

func TestSomeoneWhoArrivesAfterTheBlowIsShownNone(t *testing.T) {
	m := begin(t, "brawl", "windmill", 1, 300*sim.TickRate)
	m.finish()
	m.reel = highlight.NewReel(m.Stage(), m.View())
	m.finish()
	if m.reel.Deciding() != nil {
		t.Error("there is a clip")
	}
}

func TestKeepingViewsAndCuttingClipsAllocatesNothing(t *testing.T) {
	m := begin(t, "brawl", "windmill", 1, 300*sim.TickRate)
	var views []sim.View
	for m.View().Phase != sim.Over {
		m.step()
		views = append(views, sim.View{})
		views[len(views)-1].CopyFrom(m.View())
	}
	play := func() {
		for i := range views {
			m.reel.Add(&views[i])
		}
	}
	// The lesser of two, since the runtime's own allocations count too.
	if n := min(testing.AllocsPerRun(1, play), testing.AllocsPerRun(1, play)); n > 0 {
		t.Errorf("%v allocations in %d ticks", n, len(views))
	}
}

// What a round's start, each tick and the start of an instant replay cost.
func BenchmarkHighlights(b *testing.B) {
	m := begin(b, "brawl", "windmill", 1, 300*sim.TickRate)
	m.finish()
	clip, live := m.reel.Deciding(), render.NewArena(m.Stage())
	reel := highlight.NewReel(m.Stage(), m.View())
	for name, work := range map[string]func(){
		"NewReel":     func() { highlight.NewReel(m.Stage(), m.View()) },
		"Add":         func() { reel.Add(m.View()) },
		"NewPlayback": func() { highlight.NewPlayback(clip, live, highlight.FullSeconds) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				work()
			}
		})
	}
}

func TestALaunchIsTheBlowThoughAStrayShotTakesTheCredit(t *testing.T) {
	m := begin(t, "rumble", "windmill", 1, 0)
	var v sim.View
	v.CopyFrom(m.View())
	launch := sim.Event{Type: sim.Launched, Other: 1, DamageType: sim.ByDash}
	events := map[sim.Tick][]sim.Event{
		50:  {launch},
		80:  {{Type: sim.Struck, Other: 1, DamageType: sim.ByWeapon}},
		200: {{Type: sim.RangOut, Other: 1, DamageType: sim.ByWeapon}},
	}
	for v.Tick = 1; v.Tick < 230; v.Tick++ {
		v.Events, v.Brawlers[0].Launched = events[v.Tick], v.Tick >= 50 && v.Tick < 86
		m.reel.Add(&v)
	}
	p, shown := highlight.NewPlayback(m.reel.Latest(), render.NewArena(m.Stage()), highlight.FullSeconds), false
	for p.Progress() < 1 {
		p.Update(screen, 1.0/60)
		shown = shown || slices.Contains(p.Events, launch)
	}
	if caption := m.reel.Latest().Caption(); !shown || !strings.HasSuffix(caption, "with a dash") {
		t.Errorf("the launch is shown: %v, as %q", shown, caption)
	}
}

func TestAGoalIsAHighlightThatFollowsTheBallIn(t *testing.T) {
	m := begin(t, "ball", "stadium", 1, 300*sim.TickRate)
	for !m.last.IsGoal() && m.View().Phase != sim.Over {
		m.step()
	}
	for range highlight.Aftermath {
		m.step()
	}
	clip := m.reel.Latest()
	p := highlight.NewPlayback(clip, render.NewArena(m.Stage()), highlight.FullSeconds)
	for p.Progress() < 1 && !slices.ContainsFunc(p.Events, sim.Event.IsGoal) {
		p.Update(screen, 1.0/60)
	}
	if p.Progress() == 1 || !strings.Contains(clip.Caption(), "scored") {
		t.Fatalf("%q shows no goal", clip.Caption())
	}
	wantCloseOn(t, p.Arena(), geom.Of(m.last.Pos))
}
