package screen

import (
	"strings"

	"ringout/input"
	"ringout/render/touch"
	"ringout/render/ui"
)

// ControlHint names an action's control on a device, for a brawler's hints. Left stands for moving, and
// AimRight for aiming. Its key is empty if the device has no such control.
func (ctx *Context) ControlHint(d input.Device, action input.Action, does string) ui.Hint {
	hint := ui.Hint{Key: ctx.Hub.Hint(d, action)}
	switch stick, _, isStick := strings.Cut(hint.Key, " stick "); {
	case d == input.Touch:
		hint = touch.Hint(action)
	case isStick && action != input.Down:
		hint.Key = ctx.UI.Join(stick, " stick")
	case action == input.Left && hint.Key != "":
		hint.Key = ctx.UI.Join(hint.Key, " / ", ctx.Hub.Hint(d, input.Right))
	}
	hint.Does = does
	return hint
}
