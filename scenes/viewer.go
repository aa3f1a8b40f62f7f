package scenes

import (
	"errors"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/input"
	"ringout/render"
	"ringout/render/paint"
	"ringout/sim"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// viewer plays a replay, above a deck of controls.
type viewer struct {
	replay  *replay.Replay
	session *session.Replayed
	bout    *bout
	paused  bool
	speed   int          // in speeds
	follows sim.PlayerID // or Nobody, for everyone
}

// speeds are in thousandths of the usual.
var speeds = [...]struct {
	rate  int
	label string
}{{250, "¼×"}, {500, "½×"}, {1000, "1×"}, {2000, "2×"}, {4000, "4×"}, {8000, "8×"}}

const usualSpeed = 2

// Watch opens a replay, in place of any other or of a match on this machine.
func (a *App) Watch(r *replay.Replay) error {
	if a.match != nil && a.match.session.Status().Shared {
		return errors.New("leave the online match first")
	}
	replayed, err := session.NewReplayed(r)
	if err != nil {
		return err
	}
	a.leaveMatch()
	if at := find[*viewer](a); at >= 0 {
		a.popTo(at)
	}
	v := &viewer{replay: r, session: replayed, bout: newBout(replayed), speed: usualSpeed, follows: sim.Nobody}
	a.push(v).page.Select(timeline)
	v.frame(a)
	if r.Cut {
		a.Toast("This replay was cut short. It plays up to the cut.")
	}
	return nil
}

func (*viewer) name() string { return "replay" }

func (v *viewer) update(a *App) {
	leaving := v.deck(a)
	if a.top().screen != screen(v) { // it has been taken over
		return
	}
	heard := !v.paused && !leaving && v.speed <= usualSpeed+1
	if !heard {
		a.host.Speaker.Hush()
	}
	if !v.paused {
		for range v.bout.clock.ticks(a.frame.Elapsed, speeds[v.speed].rate) {
			v.bout.tick(a, heard)
		}
	}
	if err := v.session.Status().Err; err != nil && !v.paused {
		v.paused = true
		a.Toast("Playing has stopped: " + err.Error())
	}
	v.paused = v.paused || v.atEnd()
	v.frame(a)
	if leaving {
		a.pop()
	}
}

func (v *viewer) atEnd() bool { return v.session.Frame() == v.replay.Frames-1 }

// togglePause starts again from the beginning once the end is reached.
func (v *viewer) togglePause() {
	if v.paused = !v.paused; v.atEnd() {
		v.seek(0)
	}
}

func (v *viewer) seek(frame int32) {
	if v.session.Seek(frame); v.session.View().Tick != v.bout.view.Tick {
		v.bout.view.CopyFrom(v.session.View())
		v.bout.arena.Show(&v.bout.view)
	}
}

func (v *viewer) step(by int) {
	v.paused = true
	v.seek(v.session.Frame() + int32(by))
}

// followable lists Nobody, and then each seat that was ever taken.
func (v *viewer) followable() []sim.PlayerID {
	players := []sim.PlayerID{sim.Nobody}
	for i, standing := range v.replay.Standings {
		if standing.Taken {
			players = append(players, sim.PlayerID(i))
		}
	}
	return players
}

// frame moves the picture on, in the part of the screen that the deck leaves.
func (v *viewer) frame(a *App) {
	o := &v.bout.arena.Options
	o.Camera, o.Locals = render.Shared, o.Locals[:0]
	if v.follows != sim.Nobody {
		o.Camera, o.Locals = render.Follow, append(o.Locals, render.Local{Player: v.follows, Sight: render.NoSight})
	}
	fraction := v.bout.clock.fraction()
	if v.paused {
		fraction = 1
	}
	above := a.frame.Screen.Y * deckArea(&a.ui).Min.Y / a.ui.Screen().H()
	v.bout.show(a, above, fraction)
}

func (v *viewer) paint(dst *ebiten.Image) {
	dst.Fill(paint.Ink)
	v.bout.arena.Draw(dst)
}

// takeOver gives the player a brawler, and bots the others, from the frame on show.
func (v *viewer) takeOver(a *App) error {
	r, view := v.replay, v.session.View()
	playing := func(b sim.BrawlerView) bool { return b.Status == sim.Alive || b.Status == sim.Dead }
	seized := v.follows
	if seized == sim.Nobody {
		seized = sim.PlayerID(slices.IndexFunc(view.Brawlers, playing))
	}
	switch err := r.CheckRules(); {
	case err != nil:
		return err
	case view.Phase == sim.Over:
		return errors.New("the match is over; go back a little first")
	case seized == sim.Nobody || !playing(view.Brawlers[seized]):
		return errors.New("that player is not in the match at this moment")
	}
	content, err := assets.Unpack(r.Sources)
	if err != nil {
		return err
	}
	world := new(sim.World)
	if err := r.WorldAt(content, world, v.session.Frame()); err != nil {
		return err
	}
	setup := r.Setup
	setup.Seats = slices.Clone(setup.Seats)
	for i, look := range r.Stage.Seats {
		seat := &setup.Seats[i]
		if seat.Name, seat.Colour, seat.Level = look.Name, look.Colour, look.Level; seat.Level == sim.Person {
			seat.Level = sim.Normal
		}
	}
	setup.Seats[seized].Level = sim.Person
	v.paused = true
	return a.startLocal(fixture{content: content, setup: setup, devices: []input.Device{input.Anything}, from: world})
}
