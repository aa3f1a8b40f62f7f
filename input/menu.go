package input

import (
	"time"
	"unicode"
	"unicode/utf8"
)

// Intents is the set of what a player asks of a menu in one frame.
type Intents uint16

// The intents. Directions and Erase repeat while they are held.
const (
	MenuLeft Intents = 1 << iota
	MenuRight
	MenuUp
	MenuDown
	MenuErase // Backspace, Delete or a pad's left button
	MenuConfirm
	MenuBack
	MenuPause
	MenuPrevious // page or tab
	MenuNext

	intentCount = iota
	repeating   = MenuLeft | MenuRight | MenuUp | MenuDown | MenuErase
)

// Has reports whether any intent of i is in the set.
func (set Intents) Has(i Intents) bool { return set&i != 0 }

const (
	repeatAfter = 380 * time.Millisecond
	repeatEvery = 90 * time.Millisecond
)

// menuControls gives each intent its controls, in the order of the constants.
type menuControls [intentCount][]Control

// These work whatever is bound, so that no binding can lock a player out.
var (
	sharedKeys = menuControls{
		{"ArrowLeft"}, {"ArrowRight"}, {"ArrowUp"}, {"ArrowDown"}, {"Backspace", "Delete"},
		{"Enter", "NumpadEnter"}, {"Escape"}, {"Escape"}, {"PageUp"}, {"PageDown", "Tab"},
	}
	mouseSideKeys = menuControls{{"A"}, {"D"}, {"W"}, {"S"}, nil, {"Space", "Enter"}, {"Escape"}, nil, {"Q"}, {"E"}}
	padMenu       = menuControls{
		{DpadLeft, LeftStickLeft}, {DpadRight, LeftStickRight}, {DpadUp, LeftStickUp}, {DpadDown, LeftStickDown},
		{PadLeft}, {PadBottom}, {PadRight}, {PadStart}, {LeftBumper}, {RightBumper},
	}
	// Other devices steer menus with what they play with.
	menuActions = [intentCount][]Action{{Left}, {Right}, {Up}, {Down}, nil, {Jump, Fire}, {Dash}, {Pause}, {Previous}, {Next}}
)

type menus struct {
	shared repeater
	own    [deviceCount]repeater
	typing bool // a text field took the last frame's keys
}

// repeater turns what is held into intents.
type repeater struct {
	now  Intents
	wait [intentCount]time.Duration
}

func (r *repeater) update(elapsed time.Duration, read func(intent int) reading) {
	r.now = 0
	for i := range r.wait {
		switch state, intent := read(i), Intents(1)<<i; {
		case state.presses > 0:
			r.now |= intent
			r.wait[i] = repeatAfter
		case !state.down:
			r.wait[i] = 0
		case repeating.Has(intent) && r.wait[i] > 0:
			// One slow frame must not turn a tap into two steps.
			if r.wait[i] -= min(elapsed, repeatEvery); r.wait[i] <= 0 {
				r.now |= intent
				r.wait[i] = repeatEvery
			}
		}
	}
}

func (h *Hub) readMenus() {
	m := &h.menus
	m.shared.update(h.frame.Elapsed, func(i int) reading { return h.keyboard.any(sharedKeys[i]...) })
	if m.shared.now != 0 && (h.last.IsPad() || h.last == Touch) {
		h.last = KeyboardMouse
	}
	for d := range deviceCount {
		m.own[d].update(h.frame.Elapsed, func(i int) reading { return h.menuReading(d, i) })
		if m.typing && d < Touch {
			m.own[d].now = 0
		}
	}
	m.typing = false
}

func (h *Hub) menuReading(d Device, intent int) (sum reading) {
	fixed := h.fixedMenu(d)
	if fixed != nil {
		sum = h.board(d).any(fixed[intent]...)
	}
	if fixed == nil || Intents(1)<<intent == MenuPause {
		for _, a := range menuActions[intent] {
			sum = sum.with(h.doing[d][a])
		}
	}
	return sum
}

func (h *Hub) fixedMenu(d Device) *menuControls {
	switch {
	case d == KeyboardMouse:
		return &mouseSideKeys
	case h.Scheme(d) == PadScheme:
		return &padMenu
	}
	return nil
}

// Menu is what a device asks of a menu in this frame. For Anything it is all
// devices together, with the arrows, Enter and Esc whatever they are bound to.
func (h *Hub) Menu(d Device) Intents {
	if h.rebind.mutes() {
		return 0
	}
	if d != Anything {
		return h.menus.own[d].now
	}
	all := h.menus.shared.now
	for i := range h.menus.own {
		all |= h.menus.own[i].now
	}
	return all
}

// Type applies this frame's typing to a text of at most limit characters. While
// it is called each frame, letters and Space do not steer menus.
func (h *Hub) Type(text string, limit int) string {
	h.menus.typing = true
	if h.Menu(Anything).Has(MenuErase) {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	for _, r := range h.frame.Typed {
		if unicode.IsPrint(r) && utf8.RuneCountInString(text) < limit {
			text += string(r)
		}
	}
	return text
}
