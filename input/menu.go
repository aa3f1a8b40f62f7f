package input

import (
	"slices"
	"strings"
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
	sharedMenu = menuControls{
		{"ArrowLeft"}, {"ArrowRight"}, {"ArrowUp"}, {"ArrowDown"}, {"Backspace", "Delete"},
		{"Enter", "NumpadEnter"}, {"Escape"}, {"Escape"}, {"PageUp"}, {"PageDown", "Tab"},
	}
	wasdMenu = menuControls{{"A"}, {"D"}, {"W"}, {"S"}, nil, {"Space", "Enter"}, {"Escape"}, nil, {"Q"}, {"E"}}
	padMenu  = menuControls{
		{DpadLeft, LeftStickLeft}, {DpadRight, LeftStickRight}, {DpadUp, LeftStickUp}, {DpadDown, LeftStickDown},
		{PadLeft}, {PadBottom}, {PadRight}, {PadStart}, {LeftBumper}, {RightBumper},
	}
	// Other devices steer menus with what they play with.
	menuActions = [intentCount][]Action{
		{Left}, {Right}, {Up}, {Down}, nil, {Jump, Fire}, {Dash}, {Pause}, {Previous}, {Next},
	}
)

// has reports whether a control stands for any intent.
func (m *menuControls) has(c Control) bool {
	return slices.ContainsFunc(m[:], func(controls []Control) bool { return slices.Contains(controls, c) })
}

type menus struct {
	shared   repeater // sharedMenu
	keyboard repeater // the three key sets together
	own      [deviceCount]repeater
	// Whether a text field has taken keys in this frame, and in the one before.
	typing, wasTyping bool
}

// repeater turns what is held into intents, with key repeat.
type repeater struct {
	now  Intents
	wait [intentCount]time.Duration
}

func (r *repeater) update(elapsed time.Duration, read func(intent int) controlState) {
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
			r.wait[i] -= min(elapsed, repeatEvery)
			if r.wait[i] <= 0 {
				r.now |= intent
				r.wait[i] = repeatEvery
			}
		}
	}
}

func (h *Hub) readMenus() {
	m, elapsed := &h.menus, h.snapshot.Elapsed
	m.shared.update(elapsed, func(i int) controlState { return h.keyboard.merged(sharedMenu[i]...) })
	if m.shared.now != 0 && (h.last.IsPad() || h.last == Touch) {
		h.last = KeyboardMouse
	}
	if h.snapshot.Back && h.playing {
		m.shared.now |= MenuPause
	}
	m.keyboard.update(elapsed, h.keyboardIntent)
	for d := range deviceCount {
		m.own[d].update(elapsed, func(i int) controlState { return h.deviceIntent(d, i) })
	}
	m.wasTyping, m.typing = m.typing, false
	if m.wasTyping {
		m.keyboard.now = 0
		for d := range Touch {
			m.own[d].now = 0
		}
	}
}

// keyboardIntent reads the whole keyboard for a menu that anyone may steer. A fixed
// menu key keeps that one meaning, whatever it is bound to.
func (h *Hub) keyboardIntent(intent int) controlState {
	if Intents(1)<<intent == MenuPause {
		return h.actions[KeyboardMouse][Pause].merge(h.actions[LetterKeys][Pause]).merge(h.actions[ArrowKeys][Pause])
	}
	sum := h.keyboard.merged(wasdMenu[intent]...)
	for _, scheme := range keyOnlySchemes {
		for _, action := range menuActions[intent] {
			for _, key := range h.bindings.Of(SchemeAction{scheme, action}) {
				if h.keyboard[key].active() && !sharedMenu.has(key) && !wasdMenu.has(key) {
					sum = sum.merge(h.keyboard[key])
				}
			}
		}
	}
	return sum
}

// deviceIntent reads one device for a menu of its own. A key that another key set
// has bound is that player's.
func (h *Hub) deviceIntent(d Device, intent int) (sum controlState) {
	fixed := h.menuControlsOf(d)
	if fixed != nil {
		for _, c := range fixed[intent] {
			if state := h.controlsOf(d)[c]; state.active() && !h.bindings.inKeyOnlySet(c) {
				sum = sum.merge(state)
			}
		}
	}
	if fixed == nil || Intents(1)<<intent == MenuPause {
		for _, a := range menuActions[intent] {
			sum = sum.merge(h.actions[d][a])
		}
	}
	return sum
}

func (h *Hub) menuControlsOf(d Device) *menuControls {
	switch {
	case d == KeyboardMouse:
		return &wasdMenu
	case h.Scheme(d) == PadScheme, h.IsPhone(d):
		return &padMenu
	}
	return nil
}

// Menu is what a device asks of a menu in this frame. For Anything it is all
// devices together, with the arrows, Enter and Esc whatever they are bound to.
func (h *Hub) Menu(d Device) Intents {
	if h.rebind.blocksMenus() {
		return 0
	}
	if d != Anything {
		return h.menus.own[d].now
	}
	all := h.menus.shared.now | h.menus.keyboard.now
	for d := Touch; d < deviceCount; d++ {
		all |= h.menus.own[d].now
	}
	return all
}

// MuteMenu takes what a device asks, other than MenuPause, out of Menu for the rest of this frame.
func (h *Hub) MuteMenu(d Device) {
	m := &h.menus
	muted := m.own[d].now &^ MenuPause
	m.own[d].now &^= muted
	if d < Touch {
		m.shared.now &^= muted
		m.keyboard.now &^= muted
	}
}

// Type applies this frame's typing and pasting to a text of at most limit characters.
// While it is called each frame, letters and Space do not steer menus.
func (h *Hub) Type(text string, limit int) string {
	h.menus.typing = true
	if h.Menu(Anything).Has(MenuErase) {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	return appendPrintable(text, string(h.snapshot.Typed)+strings.TrimSpace(h.snapshot.Pasted), limit)
}

// Pasted is the start of what was pasted in this frame, unless a text field takes it.
func (h *Hub) Pasted(limit int) string {
	if h.menus.wasTyping {
		return ""
	}
	return appendPrintable("", strings.TrimSpace(h.snapshot.Pasted), limit)
}

func appendPrintable(text, more string, limit int) string {
	for _, r := range more {
		if utf8.RuneCountInString(text) >= limit {
			break
		}
		if unicode.IsPrint(r) {
			text += string(r)
		}
	}
	return text
}
