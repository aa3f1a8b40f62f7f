package touch

import (
	"math"

	"ringout/input"
	"ringout/render/paint"
	"ringout/render/ui"
)

var (
	chevron = paint.Line(0.26, -0.25, -0.55, 0.3, 0, -0.25, 0.55)
	swap    = paint.Line(0.22, -0.75, -0.4, 0.7, -0.4).Plus(paint.Line(0.22, 0.35, -0.78, 0.75, -0.4, 0.35, -0.02))
	tick    = paint.Line(0.18, 0.4, 0, 1, 0).Paired()

	moveIcon = ui.Glyph(chevron.Scale(0.8).Move(0.65, 0).Paired())
	aimIcon  = ui.Glyph(paint.Disc(0, 0, 0.68).Edge(0.18).Plus(tick).Plus(tick.Turn(math.Pi / 2)))
	jumpIcon = ui.Glyph(paint.Line(0.26, 0, 0.35, 0, -0.75).Plus(paint.Line(0.26, -0.55, -0.25, 0, -0.8, 0.55, -0.25)).
			Plus(paint.Line(0.2, -0.55, 0.85, 0.55, 0.85)))
	dashIcon    = ui.Glyph(paint.Poly(0.35, -1, -0.6, 0.15, -0.08, 0.15, -0.35, 1, 0.6, -0.2, 0.08, -0.2).Grow(0.05))
	grenadeIcon = ui.Glyph(paint.Disc(-0.1, 0.25, 0.7).Plus(paint.Line(0.36, 0, 0, 0.3, -0.48)).
			Plus(paint.Line(0.14, 0.3, -0.5, 0.48, -0.85, 0.85, -0.8)).Minus(paint.Disc(-0.35, 0.05, 0.15)))
	tauntIcon = ui.Glyph(paint.Box(-1, -0.85, 1, 0.5, 0.45).Plus(paint.Poly(-0.55, 0.3, 0.1, 0.3, -0.65, 1)).
			Minus(paint.Disc(0.45, -0.18, 0.16).Paired()).Minus(paint.Disc(0, -0.18, 0.16)))
	nextIcon  = ui.Glyph(swap.Plus(swap.Turn(math.Pi)))
	pauseIcon = ui.Glyph(paint.Box(0.18, -0.7, 0.6, 0.7, 0.14).Paired())
)

var controls = map[input.Action]ui.Hint{
	input.Left:     {Icon: moveIcon, Key: "Drag", Does: "Move. Push up to jump"},
	input.Down:     {Icon: moveIcon, Key: "Drag down", Does: "Drop through"},
	input.AimRight: {Icon: aimIcon, Key: "Drag", Does: "Aim"},
	input.Fire:     {Icon: aimIcon, Key: "Drag far", Does: "Fire"},
	input.Jump:     {Icon: jumpIcon, Key: "Jump", Does: "And again in the air"},
	input.Dash:     {Icon: dashIcon, Key: "Dash", Does: "Hold to charge; tap to parry"},
	input.Grenade:  {Icon: grenadeIcon, Key: "Grenade", Does: "Throw one"},
	input.Next:     {Icon: nextIcon, Key: "Weapon", Does: "Take the next"},
	input.Taunt:    {Icon: tauntIcon, Key: "Taunt", Does: "Only for show"},
	input.Pause:    {Icon: pauseIcon, Key: "Pause", Does: "Open the menu"},
}

// Hint shows an action's control by the icon that it has on the screen. A stick's actions are Left, Down,
// AimRight and Fire.
func Hint(action input.Action) ui.Hint { return controls[action] }

// Legend is the order in which to list the controls.
var Legend = [...]input.Action{
	input.Left, input.Down, input.AimRight, input.Fire, input.Jump,
	input.Dash, input.Grenade, input.Next, input.Taunt, input.Pause,
}
