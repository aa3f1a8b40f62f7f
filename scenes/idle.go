package scenes

import (
	"slices"
	"time"

	"ringout/input"
	"ringout/render/geom"
	"ringout/scenes/screen"
)

const (
	// A Still screen that is left alone slows down between these times, and then rests.
	slowAfter, restAfter = 3 * time.Second, 4 * time.Second
	// An Ambient one goes on, but after this at the rate of one that rests.
	ambientAfter = 10 * time.Second

	// Music, which costs a browser more than all else at rest, fades out after this in a menu, and sooner in a pause.
	quietAfter, fadeTime = time.Minute, 2 * time.Second

	// The least time between two frames at rest, and out of sight.
	restingFrame, hiddenFrame = 50 * time.Millisecond, 100 * time.Millisecond

	// A picture may take a while to settle, as when a font is being looked for. So one
	// that rests is drawn again this long after a change, and then ever more seldom.
	firstRedraw, redrawBackoff = 500 * time.Millisecond, 4
)

// idleness is the power saving: it decides how soon a frame must come, and whether it is worth drawing.
type idleness struct {
	hidden    bool
	motion    screen.Motion
	untouched time.Duration // since the last input, or change of screen
	unchanged time.Duration // since the picture last changed
	redrawAt  time.Duration // of unchanged
	due       bool          // this frame is to be drawn

	// As they were in the frame before.
	top    screen.Screen
	window windowState
}

type windowState struct {
	size, cursor input.Point
	density      float64
	focused      bool
}

// begin comes before the screens' Update.
func (i *idleness) begin(ctx *screen.Context) {
	frame := ctx.Frame
	window := windowState{frame.Screen, frame.Cursor, frame.Density, frame.Focused}
	i.untouched += frame.Elapsed
	if window != i.window || touched(frame) || ctx.Hub.Menu(input.Anything) != 0 {
		i.window, i.untouched = window, 0
	}
	ctx.UI.Slowdown = 0
	if i.motion == screen.Still {
		ctx.UI.Slowdown = geom.Ramp(i.untouched.Seconds(), slowAfter.Seconds(), restAfter.Seconds())
	}
}

// end comes after it.
func (i *idleness) end(ctx *screen.Context) {
	i.motion = screen.Still
	screen.Each(ctx, func(s screen.Mover) { i.motion = max(i.motion, s.Motion(ctx)) })
	if _, playing := ctx.Top().(screen.Gameplay); playing {
		i.motion = screen.Live
	}
	if i.motion == screen.Ambient && !ctx.Frame.Focused {
		i.motion = screen.Still
	}
	if ctx.Top() != i.top || i.motion == screen.Live {
		i.top, i.untouched = ctx.Top(), 0
	}
	i.unchanged += ctx.Frame.Elapsed
	switch {
	case i.hidden:
		i.due = false
	case i.motion != screen.Still || i.untouched < restAfter || ctx.UI.Changed() || ctx.Pictures.Changed():
		i.due, i.unchanged, i.redrawAt = true, 0, firstRedraw
	case i.unchanged >= i.redrawAt:
		i.due, i.redrawAt = true, redrawBackoff*i.redrawAt
	default:
		i.due = false
	}
}

// musicFade is as in sound.Music.
func (i *idleness) musicFade(ctx *screen.Context) float64 {
	if i.hidden {
		return 1
	}
	after := quietAfter
	if _, paused := screen.Find[screen.Gameplay](ctx); paused && i.motion == screen.Still {
		after = restAfter
	}
	return geom.Ramp(i.untouched.Seconds(), after.Seconds(), (after + fadeTime).Seconds())
}

func touched(s *input.Snapshot) bool {
	return len(s.Held)+len(s.Pressed)+len(s.Typed)+len(s.Touches)+len(s.Pasted) > 0 || s.Wheel != 0 ||
		slices.ContainsFunc(s.Pads, pushed) || slices.ContainsFunc(s.Phones, pushed)
}

// pushed leaves out a pad of unknown layout, whose triggers may rest at the end of an axis.
func pushed(pad input.PadState) bool {
	const drift = 0.3
	for _, value := range pad.Values {
		if value > drift && pad.Standard {
			return true
		}
	}
	return false
}

// SetHidden tells the game whether its window is out of sight. It then draws nothing, and plays no music.
func (a *App) SetHidden(hidden bool) {
	if hidden != a.idle.hidden {
		a.idle.hidden, a.idle.untouched = hidden, 0
	}
}

// FrameTime is how long the next Update can wait after the last. It is zero unless the game is idle.
func (a *App) FrameTime() time.Duration {
	switch i := &a.idle; {
	case i.motion == screen.Live:
		return 0
	case i.hidden:
		return hiddenFrame
	case i.motion == screen.Ambient && i.untouched >= ambientAfter, !i.due:
		return restingFrame
	}
	return 0
}

// NeedsDraw reports whether the last Update is worth a Draw. If not, the picture before it should stay.
func (a *App) NeedsDraw() bool { return a.idle.due }
