package replays

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// viewer plays a replay, above its playback controls.
type viewer struct {
	name    string // in the Store, if it is there
	replay  *replay.Replay
	round   *replay.Round // the one on show
	lingers time.Duration // on the end of a round that another follows
	session *session.Replayed
	runner  *play.Runner
	paused  bool
	speed   int                     // in speeds
	follows sim.PlayerID            // or Nobody, for everyone
	awards  func(*ui.UI, geom.Rect) // nil until the end has been reached
}

var speeds = [...]struct {
	rate  play.Speed
	label string
}{{250, "¼×"}, {500, "½×"}, {1000, "1×"}, {2000, "2×"}, {4000, "4×"}, {8000, "8×"}}

const usualSpeed = 2

func (*viewer) Name() string { return "replay" }

func (v *viewer) Update(ctx *screen.Context) {
	leaving := v.controls(ctx)
	if ctx.Top() != v { // it has been taken over
		return
	}
	heard := !v.paused && !leaving && v.speed <= usualSpeed+1
	rate := speeds[v.speed].rate
	if v.paused {
		rate = play.Stopped
	}
	v.runner.Advance(ctx, rate, heard)
	v.runner.KeepToastsOffHUD(ctx.UI)
	if err := v.session.Status().Err; err != nil && !v.paused {
		v.paused = true
		ctx.Toast("Playing has stopped: " + err.Error())
	}
	v.goOn(ctx)
	v.animate(ctx)
	v.showAwards(ctx.UI)
	if leaving {
		ctx.Pop()
	}
}

// UpdateBackground keeps the picture fitted to the window while a dialog is over it.
func (v *viewer) UpdateBackground(ctx *screen.Context) {
	if drawn, _ := screen.Find[screen.Drawer](ctx); drawn == v && ctx.Top() != v {
		v.animate(ctx)
	}
}

// Motion implements screen.Mover.
func (v *viewer) Motion(ctx *screen.Context) screen.Motion {
	if ctx.Top() == v && !v.paused {
		return screen.Live
	}
	return screen.Still
}

func (v *viewer) atRoundsEnd() bool { return v.session.Frame() == v.round.Frames-1 }

func (v *viewer) atEnd() bool { return v.atRoundsEnd() && v.round == v.replay.Last() }

// goOn pauses at the end of the replay, and goes from any other round's end to the next after a moment.
func (v *viewer) goOn(ctx *screen.Context) {
	const linger = 1200 * time.Millisecond
	v.paused = v.paused || v.atEnd()
	if v.paused || !v.atRoundsEnd() {
		v.lingers = 0
		return
	}
	v.lingers += ctx.Frame.Elapsed * time.Duration(speeds[v.speed].rate) / time.Duration(play.Normal)
	if v.lingers >= linger {
		v.seekRound(ctx, ui.Cycle(v.replay.Rounds, v.round, 1))
	}
}

// seekRound goes to the start of a round.
func (v *viewer) seekRound(ctx *screen.Context, round *replay.Round) {
	replayed, err := session.NewReplayed(round)
	if err != nil {
		v.paused = true
		ctx.Toast("Playing has stopped: " + err.Error())
		return
	}
	v.round, v.session = round, replayed
	v.runner.Show(replayed)
	if v.follows != sim.Nobody && !round.Standings[v.follows].Taken {
		v.follows = sim.Nobody
	}
}

// togglePause starts again from the beginning once the end is reached.
func (v *viewer) togglePause(ctx *screen.Context) {
	v.paused = !v.paused
	if v.atEnd() {
		v.seekRound(ctx, v.replay.Rounds[0])
	}
}

func (v *viewer) seek(frame int32) {
	v.session.Seek(frame)
	if v.session.View().Tick != v.runner.View.Tick {
		v.runner.Sync()
	}
}

func (v *viewer) step(by int) {
	v.paused = true
	v.seek(v.session.Frame() + int32(by))
}

// followable lists Nobody, and then each seat that was ever taken.
func (v *viewer) followable() []sim.PlayerID {
	players := []sim.PlayerID{sim.Nobody}
	for i, standing := range v.round.Standings {
		if standing.Taken {
			players = append(players, sim.PlayerID(i))
		}
	}
	return players
}

// animate moves the picture on, in the part of the screen that the controls leave.
func (v *viewer) animate(ctx *screen.Context) {
	o := &v.runner.Arena.Options
	o.Camera, o.Locals = render.Shared, o.Locals[:0]
	if v.follows != sim.Nobody {
		o.Camera, o.Locals = render.Follow, append(o.Locals, render.Local{Player: v.follows, Sight: render.NoSight})
	}
	fraction := v.runner.Fraction()
	if v.paused {
		fraction = 1
	}
	above := ctx.Frame.Screen.Y * controlsArea(ctx.UI).Min.Y / ctx.UI.Screen().H()
	v.runner.Animate(ctx, above, fraction)
}

func (v *viewer) Draw(_ *screen.Context, dst *ebiten.Image) {
	dst.Fill(paint.Ink)
	v.runner.Arena.Draw(dst)
}
