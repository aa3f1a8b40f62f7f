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
	// restingRedraw catches what changes unseen by ui.Changed, such as a guest's hat.
	restingRedraw = 2 * time.Second

	// An Ambient one is drawn 20 times a second, at any usual refresh rate, once it has been left alone.
	ambientAfter, ambientRedraw = 10 * time.Second, 45 * time.Millisecond
)

// idleness is the power saving: it decides which frames are worth drawing. Update runs in
// all of them, so input, rooms and phones are served as ever.
type idleness struct {
	hidden    bool
	motion    screen.Motion
	untouched time.Duration // since the last input, or change of screen
	undrawn   time.Duration // since the last frame that was due
	due       bool          // this one is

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
	i.untouched, i.undrawn = i.untouched+frame.Elapsed, i.undrawn+frame.Elapsed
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
	switch {
	case i.hidden:
		i.due = false
	case i.motion == screen.Ambient:
		i.due = i.untouched < ambientAfter || i.undrawn >= ambientRedraw
	default:
		i.due = i.untouched < restAfter || i.undrawn >= restingRedraw || ctx.UI.Changed()
	}
	if i.due {
		i.undrawn = 0
	}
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

// Live reports whether the game needs every Update, even out of sight.
func (a *App) Live() bool { return a.idle.motion == screen.Live }

// NeedsDraw reports whether the last Update is worth a Draw. If not, the picture before it should stay.
func (a *App) NeedsDraw() bool { return a.idle.due }
