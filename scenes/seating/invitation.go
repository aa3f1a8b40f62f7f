// Package seating is what the screens that seat players have in common: the invitation
// to join, and the phones that serve as pads. It knows no lobby and no card.
package seating

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// Invite writes "Press to join", which pulses.
func Invite(u *ui.UI, r geom.Rect, style ui.Style) {
	style.Colour = paint.Mint.Mix(paint.White, 0.3+0.3*u.Wave(1.4, 0))
	u.Text(r, "Press to join", style)
}

// AppendJoinHints adds what to press on each device that is not taken. A phone or pad that is
// there comes first. A pad that is not comes last, since its A reads like a key's.
func AppendJoinHints(ctx *screen.Context, hints []ui.Hint, taken []input.Device) []ui.Hint {
	first, padFree := len(hints), false
	for _, d := range ctx.Hub.Devices() {
		switch hint := (ui.Hint{Key: ctx.Hub.Hint(d, input.Jump), Does: DeviceName(ctx.Hub, d)}); {
		case slices.Contains(taken, d):
		case d.IsPad() && !padFree:
			hint.Does, padFree = "Pad", true
			hints = slices.Insert(hints, first, hint)
		case !d.IsPad() && !ctx.Frame.Handheld:
			hints = append(hints, hint)
		}
	}
	for i := range input.MaxPads {
		if d := input.Pad(i); ctx.Hub.IsPhone(d) && ctx.Hub.Connected(d) && !slices.Contains(taken, d) {
			hints = slices.Insert(hints, first, ui.Hint{Key: ctx.Hub.Hint(d, input.Jump), Does: "Phone"})
			break
		}
	}
	if !padFree {
		hints = append(hints, ui.Hint{Key: "A", Does: "Pad"})
	}
	return hints
}

// DeviceName is short enough for a card.
func DeviceName(hub *input.Hub, d input.Device) string {
	if d == input.KeyboardMouse {
		return "Keyboard"
	}
	return hub.Title(d)
}
