package screen

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringout/input"
	"ringout/render/touch"
	"ringout/render/ui"
	"ringout/sim"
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

// PlayTime is a frame as minutes and seconds and, if exact, hundredths.
func PlayTime(u *ui.UI, frame int32, exact bool) string {
	seconds := frame / sim.TickRate
	if exact {
		return u.Numbers("%d:%02d.%02d", seconds/60, seconds%60, frame%sim.TickRate*100/sim.TickRate)
	}
	return u.Numbers("%d:%02d", seconds/60, seconds%60)
}

// Foes words a wave's bots, the best first: "2 hard bots, 1 normal bot".
func Foes(levels []sim.Level) string {
	var counts [sim.LastLevel + 1]int
	for _, level := range levels {
		counts[level]++
	}
	var parts []string
	for level := sim.LastLevel; level >= sim.Easy; level-- {
		if n := counts[level]; n == 1 {
			parts = append(parts, "1 "+level.String()+" bot")
		} else if n > 1 {
			parts = append(parts, strconv.Itoa(n)+" "+level.String()+" bots")
		}
	}
	return strings.Join(parts, ", ")
}

// Sentence words an error for a dialog, with a capital and a full stop.
func Sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(err.Error()[size:], ".") + "."
}
