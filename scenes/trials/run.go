package trials

import (
	"slices"
	"time"

	"ringout/input"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/play"
	"ringout/scenes/results"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/session"
)

// How long the arena stays on show once a try has ended.
const (
	afterWin  = 900 * time.Millisecond
	afterLoss = 700 * time.Millisecond
)

// Screen is a trial or a room of the lesson, being played. A lost try starts again by itself.
type Screen struct {
	*play.Runner
	career  *Career
	content *sim.Content
	trial   *sim.Trial
	attempt *session.Attempt

	ghost   *session.Run // the best run or a rival's; may be nil
	rival   bool
	foreign bool // it came in a replay, and is not installed, so nothing is kept of it

	sinceEnd time.Duration
	lastLoss sim.Reason
	outcome  *outcome // of a win, once it is recorded
	lock     results.InputLock
	retrying bool // the control is held
}

// Start opens an installed trial, in place of anything that is being played.
func (c *Career) Start(ctx *screen.Context, name string) error {
	content, err := ctx.Library.TrialContent(name)
	if err != nil {
		return err
	}
	s := &Screen{career: c, content: content}
	s.ghost, _ = c.bestRun(content)
	return s.open(ctx)
}

func (c *Career) open(ctx *screen.Context, name string) { notifyFailure(ctx, c.Start(ctx, name)) }

func notifyFailure(ctx *screen.Context, err error) {
	if err != nil {
		ctx.Notify("The trial cannot start", err.Error())
	}
}

func (s *Screen) open(ctx *screen.Context) (err error) {
	player := sim.Seat{Name: ctx.OwnName()}
	if profile := ctx.Profiles.Find(player.Name); profile != nil {
		player.Colour, player.Hat = profile.Colour, profile.Hat
	}
	if s.attempt, err = session.NewAttempt(s.content, player); err != nil {
		return err
	}
	ctx.LeaveGameplay()
	s.trial, s.Runner = s.content.Trial, play.New(s.attempt)
	s.Assign(ctx.Hub, []input.Device{input.Anything})
	s.omitTouchControls(ctx.Hub)
	ctx.Push(s)
	s.animate(ctx)
	return nil
}

// omitTouchControls leaves only those that the trial has a use for.
func (s *Screen) omitTouchControls(hub *input.Hub) {
	t, pickups := s.trial, len(s.content.Map.Pickups) > 0
	for action, useless := range map[input.Action]bool{
		input.Taunt: true,
		input.Jump:  !t.Jump,
		input.Next:  len(t.Weapons) < 2 && !pickups,
		input.Fire:  len(t.Weapons) == 0 && !pickups && !t.Grenades,
	} {
		if useless {
			hub.OmitTouchControl(action)
		}
	}
}

// Name implements screen.Screen.
func (s *Screen) Name() string {
	if s.trial.Lesson {
		return "lesson"
	}
	return "trial"
}

// Gameplay implements screen.Gameplay.
func (*Screen) Gameplay() {}

// Reload implements screen.Reloader, so that a trial can be tuned while it is open.
func (s *Screen) Reload(ctx *screen.Context) error {
	if s.foreign || ctx.Top() != s || s.outcome != nil {
		return nil
	}
	return s.career.Start(ctx, s.trial.Name)
}

// UpdateBackground lets one frame's time pass, unless a menu is over a try that goes on.
func (s *Screen) UpdateBackground(ctx *screen.Context) {
	speed, onTop := play.Stopped, ctx.Top() == s
	if onTop || s.outcome != nil {
		speed = play.Normal
	}
	s.Advance(ctx, speed, onTop)
	if s.View.Reason == sim.ObjectiveMet && s.outcome == nil { // at once, so that no retry or quitting loses it
		s.outcome = s.win(ctx)
	}
	s.animate(ctx)
}

func (s *Screen) animate(ctx *screen.Context) {
	o, seat, playing := &s.Arena.Options, s.Seats[0], ctx.Top() == s
	o.HUD, o.NoStandings, o.Camera = playing, true, s.camera(ctx)
	_, o.TouchControls = ctx.Hub.TouchControls()
	local := render.Local{Player: sim.Challenger}
	if at, pointing := seat.Crosshair(); pointing {
		local.Sight, local.Pointer = render.Crosshair, geom.Vec(at)
	}
	o.Locals, o.Ghost = append(o.Locals[:0], local), nil
	if s.ghost != nil {
		o.Ghost = s.ghost.Path
	}
	s.Animate(ctx, ctx.Frame.Screen.Y, s.Fraction())
}

// camera shows the whole puzzle, unless that would leave the brawler a speck. It follows a race
// through gates by touch, since the ends of the course would lie under the thumbs.
func (s *Screen) camera(ctx *screen.Context) render.Camera {
	most := geom.V(64, 48) // units of the map
	if ctx.Frame.Handheld || ctx.UI.Tall() {
		most = geom.V(48, 28)
	}
	size := geom.RectOf(s.content.Map.Bounds).Size()
	race := !s.trial.Lesson && len(s.content.Map.Hills) > 1 && ctx.UI.Touching() && !ctx.UI.Tall()
	if race || size.X > most.X || size.Y > most.Y {
		return render.Follow
	}
	return render.Whole
}

// Update implements screen.Screen.
func (s *Screen) Update(ctx *screen.Context) {
	u := ctx.UI
	tapped := s.showHUD(ctx)
	s.showHints(ctx)
	if s.View.Phase == sim.Over {
		s.sinceEnd += ctx.Frame.Elapsed
		s.lock.Watch(ctx)
	}
	retry, pause := s.askedToRetry(ctx), u.Asked(input.MenuPause)
	switch won := s.outcome != nil; {
	case s.trial.Lesson && (tapped || pause && s.Seats[0].Device() != input.Touch):
		u.Sound(ui.Backed)
		ctx.Close(s)
	case tapped || retry:
		s.restart(ctx)
	case won && (pause || s.sinceEnd >= afterWin):
		s.goOn(ctx)
	case !won && s.View.Phase == sim.Over && (s.trial.Lesson || s.sinceEnd >= afterLoss):
		s.restart(ctx)
	case !won && (pause || ctx.Hub.Interrupted()):
		u.Sound(ui.Chosen)
		ctx.Push(newPause(ctx, s))
	}
}

func (s *Screen) restart(ctx *screen.Context) {
	ctx.PopTo(s)
	s.lastLoss = s.View.Reason
	if s.outcome != nil && !s.rival {
		s.ghost, _ = s.career.bestRun(s.content)
	}
	s.sinceEnd, s.outcome, s.lock = 0, nil, results.InputLock{}
	s.attempt.Restart()
	s.Sync()
}

// goOn leads from a win to the lesson's next room, or else to the result.
func (s *Screen) goOn(ctx *screen.Context) {
	if next := following(ctx.Library, s.trial.Name, true); s.trial.Lesson && next != nil && !s.foreign {
		s.career.open(ctx, next.Name)
		return
	}
	ctx.Push(newResult(ctx, s))
}

const retryKey input.Control = "R"

// retryKeyIsFree reports whether the player is at a keyboard, and has not bound retryKey. If not, the taunt retries.
func (s *Screen) retryKeyIsFree(ctx *screen.Context) bool {
	d := s.Seats[0].Device()
	for action := range input.Pause + 1 {
		bound := ctx.Settings.Bindings.Of(input.SchemeAction{Scheme: ctx.Hub.Scheme(d), Action: action})
		if slices.Contains(bound, retryKey) {
			return false
		}
	}
	return d != input.Touch && !d.IsPad()
}

func (s *Screen) retryHint(ctx *screen.Context) ui.Hint {
	d := s.Seats[0].Device()
	if s.retryKeyIsFree(ctx) {
		return ui.Hint{Key: ctx.Hub.Name(d, retryKey), Does: "Retry"}
	}
	return ui.Hint{Key: ctx.Hub.Hint(d, input.Taunt), Does: "Retry"}
}

func (s *Screen) askedToRetry(ctx *screen.Context) bool {
	seat, was := s.Seats[0], s.retrying
	if s.retryKeyIsFree(ctx) {
		return ctx.Hub.Pressed(retryKey)
	}
	s.retrying = seat.Device() != input.Touch && seat.Using(input.Taunt)
	return s.retrying && !was
}
