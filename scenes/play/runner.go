// Package play is the fixed-timestep loop, and the one place that records. A
// Runner turns frames into ticks, whatever the session: a match on this machine,
// one online, or a replay. It holds no menu, and does not decide when to pause.
package play

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/highlight"
	"ringout/render/sound"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/settings"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/session"
)

// Runner feeds a session its seats' inputs, and hands each view to the arena, the
// speaker and the pads.
type Runner struct {
	Session session.Session
	Arena   *render.Arena
	Seats   []*Seat
	// View is the latest tick, with the events of all that ran in this frame.
	View sim.View
	// Reel has the recent views of a match that Start has run, and is otherwise nil.
	Reel *highlight.Reel

	clock     clock
	inputs    []sim.Input
	events    []sim.Event
	recording *Recording            // nil if the match is not being recorded
	storing   *screen.Future[error] // a recording that has been stopped, until its outcome is known
	bots      botsAhead
	debug     sim.Debug
	tickCost  time.Duration
}

// Seat is a device's hold on a player, with that player's way from screen to world.
type Seat struct {
	*input.Seat
	toWorld func(input.Point) fixed.Vec
}

// New shows a session as it stands, and records nothing.
func New(s session.Session) *Runner {
	r := &Runner{Session: s, Arena: render.NewArena(s.Stage()), clock: newClock()}
	r.Sync()
	return r
}

// Assign gives each of the session's seats its device.
func (r *Runner) Assign(hub *input.Hub, devices []input.Device) {
	for i, player := range r.Session.Seats() {
		toWorld := func(pixel input.Point) fixed.Vec { return r.Arena.ToWorld(player, geom.Vec(pixel)).Fixed() }
		r.Seats = append(r.Seats, &Seat{hub.Assign(player, devices[i]), toWorld})
	}
	hub.Configure(r.Session.Stage())
}

// Close releases the devices, ends any agents, and finishes the replay.
func (r *Runner) Close(ctx *screen.Context) {
	r.leaveSession(ctx)
	r.StopRecording()
	r.awaitRecording(ctx)
}

func (r *Runner) leaveSession(ctx *screen.Context) {
	if local, ok := r.Session.(interface{ Close() }); ok {
		local.Close()
	}
	ctx.Hub.Release()
	ctx.Speaker.StopLoops()
}

// NextRound goes on to another round of a series, in the same replay. Assign its devices next.
func (r *Runner) NextRound(ctx *screen.Context, next Start) error {
	if r.recording != nil {
		r.recording.NextRound(next.Content, next.Setup)
	}
	s, err := r.open(next)
	if err != nil {
		return err
	}
	r.leaveSession(ctx)
	r.Seats = nil
	r.showWithReel(s, next.Prepared)
	return nil
}

// Show cuts to another round's session.
func (r *Runner) Show(s session.Session) {
	r.Session, r.Arena = s, r.Arena.For(s.Stage())
	r.Sync()
}

// Advance lets one frame's time pass at a speed, and runs the ticks that fall due.
// The player's own speed slows a match that they play offline.
func (r *Runner) Advance(ctx *screen.Context, speed Speed, audible bool) {
	if !audible {
		ctx.Speaker.StopLoops()
	}
	if len(r.Seats) > 0 && !r.Session.Status().Shared {
		speed = speed * Speed(ctx.Settings.Speed) / settings.Full
	}
	r.events = r.events[:0]
	if due := r.clock.ticks(ctx.Frame.Elapsed, speed); due > 0 {
		r.runTicks(ctx, due, audible)
		r.bots.start(r.Session)
	}
	r.View.Events = append(r.View.Events[:0], r.events...)
	r.followRecording(ctx)
}

func (r *Runner) runTicks(ctx *screen.Context, n int, audible bool) {
	r.bots.Lock()
	defer r.bots.Unlock()
	for range n {
		r.tick(ctx, audible)
	}
}

func (r *Runner) tick(ctx *screen.Context, audible bool) {
	stage := r.Session.Stage()
	r.inputs = r.inputs[:0]
	for _, s := range r.Seats {
		sight := input.SampleContext{Stage: stage, View: &r.View, Pane: r.Arena.Pane(s.Player()), ToWorld: s.toWorld}
		r.inputs = append(r.inputs, s.Sample(sight))
	}
	if !r.step(ctx.Debug) {
		return
	}
	r.Sync()
	if r.Reel != nil {
		r.Reel.Add(&r.View)
	}
	r.events = append(r.events, r.View.Events...)
	if audible {
		ctx.Speaker.PlayTick(stage, &r.View, Listener(r.Arena, r.Session.Seats()))
		ctx.Hub.Rumble(&r.View)
	}
}

// step times the session only for the debug overlay, as a moving average.
func (r *Runner) step(timed bool) bool {
	if timed {
		defer func(began time.Time) { r.tickCost += (time.Since(began) - r.tickCost) / 16 }(time.Now())
	}
	return r.Session.Advance(r.inputs)
}

// Sync shows the session's latest view. Call it after moving the session by other means than Advance.
func (r *Runner) Sync() {
	r.View.CopyFrom(r.Session.View())
	r.Arena.Show(&r.View)
}

// Listener hears from an arena's camera, or all of it when the screen is split.
func Listener(arena *render.Arena, local []sim.PlayerID) sound.Listener {
	listener := sound.Listener{Local: local}
	if panes := arena.Panes(); len(panes) == 1 {
		pane := geom.Pixels(panes[0])
		centre, edge := arena.ToWorld(sim.Nobody, pane.Centre()), arena.ToWorld(sim.Nobody, pane.Max)
		listener.Centre, listener.HalfWidth = centre.Fixed(), fixed.FromFloat(edge.X-centre.X)
	}
	return listener
}

// Music implements screen.MusicChooser.
func (r *Runner) Music() sound.Music { return sound.MusicOf(r.Session.Stage(), &r.View) }

// Fraction is how far the next tick has come, from 0 to 1.
func (r *Runner) Fraction() float64 { return r.clock.fraction() }

// Animate moves the cameras and effects on by a frame. The picture fills the screen
// down to a height in pixels, interpolated by a fraction between the last two ticks.
func (r *Runner) Animate(ctx *screen.Context, height, fraction float64) {
	o := &r.Arena.Options
	o.Shake, o.Flash = float64(ctx.Settings.Shake)/settings.Full, float64(ctx.Settings.Flashes)/settings.Full
	o.Density, o.LargerHUD = ctx.Frame.Density, ctx.Settings.LargerText()
	o.Dim = float64(ctx.Settings.Dim) / settings.Full
	seconds := min(ctx.Frame.Elapsed, longestFrame).Seconds() * (1 - ctx.UI.Slowdown)
	r.Arena.Update(PictureArea(ctx, height), fraction, seconds)
}

// PictureArea is the screen down to a height, in pixels.
func PictureArea(ctx *screen.Context, height float64) image.Rectangle {
	const least = 32 // a hidden frame has one pixel, and a camera needs some in every pane
	return image.Rect(0, 0, max(int(ctx.Frame.Screen.X), least), max(int(height), least))
}

// KeepToastsOffHUD is for each frame of a screen that shows the HUD.
func (r *Runner) KeepToastsOffHUD(u *ui.UI) {
	top := u.Points(geom.V(0, r.Arena.Headroom())).Y
	for _, card := range r.Arena.HUDCards() {
		if bottom := u.Area(card.Rect).Max.Y; bottom < u.Screen().H()/3 {
			top = max(top, bottom)
		}
	}
	u.ToastsBelow(top)
}

// Draw implements screen.Drawer.
func (r *Runner) Draw(ctx *screen.Context, dst *ebiten.Image) {
	r.Arena.Draw(dst)
	if ctx.Debug {
		r.bots.Lock()
		r.Session.Inspect(&r.debug)
		r.bots.Unlock()
		r.Arena.DrawDebug(dst, &r.debug, r.tickCost)
	}
}

// Pane is a player's part of the screen, in pixels.
func (r *Runner) Pane(p sim.PlayerID) geom.Rect { return geom.Pixels(r.Arena.Pane(p)) }

// OnScreen is the pixel of a player's pane that lies some units above their brawler's centre.
func (r *Runner) OnScreen(p sim.PlayerID, above float64) geom.Vec {
	centre, _ := r.Arena.Brawler(p)
	return r.Arena.ToScreen(p, centre.Add(geom.V(0, above)))
}
