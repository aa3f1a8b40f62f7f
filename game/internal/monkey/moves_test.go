//go:build !js

package monkey_test

import (
	"fmt"
	"slices"
	"time"

	"ringout/input"
	"ringout/render/ui"
	"ringout/scenes/hotseat"
	"ringout/sim"
)

// move is one thing that a player does, or that happens to one, with its weight in a menu and in a match.
type move struct {
	inMenu, inMatch int
	play            func(*monkey)
}

var moves = []move{
	{50, 4, (*monkey).useControl},
	{6, 6, (*monkey).tapKeys},
	{6, 6, (*monkey).tapButtons},
	{3, 4, (*monkey).tapOtherDevice},
	{3, 3, (*monkey).stirPhones},
	{1, 1, (*monkey).toggleUnknownPad},
	{4, 4, (*monkey).drag},
	{2, 0, (*monkey).typeText},
	{7, 6, (*monkey).back},
	{3, 20, (*monkey).fight},
	{0, 3, (*monkey).playOut},
	{1, 2, (*monkey).replug},
	{1, 1, (*monkey).loseFocus},
	{1, 1, (*monkey).resize},
	{1, 1, (*monkey).reload},
	{3, 3, (*monkey).stirRoom},
	{2, 2, (*monkey).findTheTitle},
	{2, 1, (*monkey).runErrand},
	{0, 3, (*monkey).win},
	{1, 0, (*monkey).dropBestRun},
	{2, 0, (*monkey).deletePacks},
}

func (m *monkey) chooseMove() move {
	weight := func(one move) int {
		if m.App.Hub().Playing() {
			return one.inMatch
		}
		return one.inMenu
	}
	total := 0
	for _, one := range moves {
		total += weight(one)
	}
	drawn, i := m.rand.IntN(total), 0
	for ; drawn >= weight(moves[i]); i++ {
		drawn -= weight(moves[i])
	}
	return moves[i]
}

// useControl is novelty search: of a few controls, it presses the one that it has pressed least.
func (m *monkey) useControl() {
	const candidates = 3
	report := m.App.Report()
	if len(report.Controls) == 0 {
		return
	}
	few := make([]ui.Placed, candidates)
	for i := range few {
		few[i] = pick(m, report.Controls)
	}
	m.press(leastTried(m.tried, report.Screen, few))
}

// leastTried gives the first of the controls that have had the fewest presses, and counts one more.
func leastTried(presses map[string]int, screen string, controls []ui.Placed) ui.Placed {
	key := func(c ui.Placed) string { return fmt.Sprint(screen, "/", c.ID, "/", c.Group) }
	control := slices.MinFunc(controls, func(a, b ui.Placed) int { return presses[key(a)] - presses[key(b)] })
	presses[key(control)]++
	return control
}

// press works a control with any one device. Keys and pads can reach what has scrolled out of sight.
func (m *monkey) press(control ui.Placed) {
	at := input.Point{X: control.X + (m.rand.Float64()-0.5)*control.W*0.8, Y: control.Y}
	device := pick(m, []string{"mouse", "finger", "keys", "pad"})
	m.note("%q by %s", control.Name, device)
	switch device {
	case "mouse":
		m.Point(at.X, at.Y)
		m.Keys(input.MouseLeft)
	case "finger":
		m.PokeAt(at)
	case "keys":
		m.App.Context().Page().Select(control.ID)
		m.Keys("Enter")
	case "pad":
		m.App.Context().Page().Select(control.ID)
		m.Buttons(m.pad, input.PadBottom)
	}
}

var (
	keys = []input.Control{
		"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Tab", "Backspace", "Delete",
		"A", "D", "W", "X", "C", "F", "Q", "E", "R", "T", "Z", "Period", "Digit3", "F3",
		input.MouseLeft, input.MouseRight,
	}
	buttons = []input.Control{
		input.PadBottom, input.PadRight, input.PadLeft, input.PadTop, input.PadSelect, input.PadStart,
		input.LeftStickLeft, input.LeftStickRight, input.LeftStickUp, input.LeftStickDown,
		input.RightStickLeft, input.RightStickUp,
	}
)

func (m *monkey) tapKeys() {
	tapped := []input.Control{pick(m, keys), pick(m, keys), pick(m, keys)}
	m.note("keys %v", tapped)
	m.Wheel = float64(m.rand.IntN(3) - 1)
	m.Keys(tapped...)
}

func (m *monkey) tapButtons() {
	tapped := []input.Control{pick(m, buttons), pick(m, buttons), pick(m, buttons)}
	m.note("buttons %v", tapped)
	m.Buttons(m.pad, tapped...)
}

func (m *monkey) anywhere() (x, y float64) {
	return m.rand.Float64() * m.Screen.X, m.rand.Float64() * m.Screen.Y
}

// drag draws a crooked line with the mouse, one finger or two.
func (m *monkey) drag() {
	const corners = 3
	fingers := m.rand.IntN(3)
	m.note("drag with %d fingers", fingers)
	for corner := range corners {
		for finger := range fingers {
			x, y := m.anywhere()
			m.Touch(finger, x, y)
		}
		if fingers == 0 {
			m.Point(m.anywhere())
		}
		if fingers == 0 && corner == 0 {
			m.Press(input.MouseLeft)
		}
		m.Frames(2)
	}
	m.Release(input.MouseLeft)
	m.Touches = nil
}

var texts = []string{"Bob", "王芳", "  ", "<b>&\"'", "../../x", "-5", "1e9", "Wilhelmina Mangosteen the Third"}

func (m *monkey) typeText() {
	text := pick(m, texts)
	m.note("type %q", text)
	m.Typed = []rune(text)
	m.Keys("Enter")
}

func (m *monkey) back() {
	m.note("back")
	if m.rand.IntN(2) == 0 {
		m.Keys("Escape")
	} else {
		m.Buttons(m.pad, input.PadRight)
	}
}

// fight holds a few keys and buttons for a while.
func (m *monkey) fight() {
	held, pushed := []input.Control{pick(m, keys), pick(m, keys)}, pick(m, buttons)
	m.note("hold %v and %v", held, pushed)
	m.Point(m.anywhere())
	m.Press(held...)
	m.pad.Press(pushed)
	other, control := m.otherDevice()
	other.Press(control)
	m.Frames(1 + m.rand.IntN(30))
	m.Release(held...)
	m.pad.Release(pushed)
	other.Release(control)
}

// playOut waits for a round to end, if it will do so soon. A trial would only start again.
func (m *monkey) playOut() {
	const soon, aWhile = 40 * sim.TickRate, 5 * time.Second
	if m.App.Screen() != "match" {
		return
	}
	m.note("wait for the end")
	patience := aWhile
	if m.View().Clock < soon {
		patience = time.Minute
	}
	for ; patience > 0 && m.App.Hub().Playing(); patience -= m.Elapsed {
		m.Frames(1)
	}
	m.Wait(time.Duration(m.rand.IntN(8)) * time.Second)
}

func (m *monkey) loseFocus() {
	m.note("switch to another window")
	m.Focused = false
	m.CancelTouches()
	m.Frames(3)
	m.Focused = true
}

func (m *monkey) resize() {
	m.size = pick(m, hotseat.Sizes)
	m.note("resize to %s", m.size.Name)
	m.Density, m.Handheld = 1, false
	m.Use(m.size)
}
