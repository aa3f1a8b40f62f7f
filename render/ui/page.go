package ui

import (
	"math"
	"slices"

	"ringout/input"
	"ringout/render/geom"
)

// Page is what one screen remembers between frames. Its zero value is a page
// that has just opened, with its first control selected.
type Page struct {
	age      float64
	controls []control
	focus    key
	place    int // of the focus among the controls
	pressed  key // what the pointer went down on
	glow     map[key]float64
	scroll   scroll
}

// ID identifies a widget from frame to frame, whatever its label says. It must be
// unique within its Group and Scope.
type ID string

// key is an ID with all that qualifies it on a page.
type key struct {
	id    ID
	group int
	scope string
	knob  bool // of a Toggle, which is eased apart from its row
}

type control struct {
	key
	label       string
	area        geom.Rect
	value       string
	sideways    bool // it uses left and right itself
	pointerOnly bool
	scrolled    bool
}

// Select moves the selection to a control of group 0.
func (p *Page) Select(id ID) { p.focus = key{id: id} }

// Selects reports whether the selection is on a control of group 0.
func (p *Page) Selects(id ID) bool { return p.focus == key{id: id} }

// Age is how many seconds the page has been open.
func (p *Page) Age() float64 { return p.age }

// Reopen plays the page's entrance again, and keeps its selection.
func (p *Page) Reopen() { p.age, p.pressed = 0, key{} }

// Group puts the controls that follow together. Up and down go through all of a
// group before they go on to the next, and the paging buttons jump between groups.
func (u *UI) Group(n int) { u.group = n }

// Scope qualifies the IDs that follow, so that each row of a list can use the same ones.
// The empty name ends it.
func (u *UI) Scope(name string) { u.scope = name }

// Lock makes the controls that follow show their values and take no input.
func (u *UI) Lock(locked bool) { u.locked = locked }

// Use is what is being done to a control.
type Use struct {
	Focused   bool
	Glow      float64 // Focused, eased
	Held      bool    // by the pointer
	Clicked   bool
	Confirmed bool // by a key or a button
}

// Chosen reports whether the control was clicked or confirmed.
func (s Use) Chosen() bool { return s.Clicked || s.Confirmed }

// Control is a button with no look, for a screen to draw its own.
func (u *UI) Control(r geom.Rect, id ID, label string) Use {
	use := u.add(control{key: key{id: id}, label: label, area: r})
	if use.Chosen() {
		u.Sound(Chosen)
	}
	return use
}

func (u *UI) add(c control) (use Use) {
	if u.locked {
		return use
	}
	p := u.page
	c.group, c.scope, c.scrolled = u.group, u.scope, u.clip != u.screen
	p.controls = append(p.controls, c)

	at := geom.Vec(u.pointer.At)
	under := c.area.Has(at) && u.clip.Has(at) && !p.scroll.dragging
	if under && u.pointer.Pressed {
		p.pressed = c.key
	}
	// A pointer seems to move as a window opens or lets go of it, which must not
	// take the selection from a page's first choice.
	const settled = 0.3
	pointed := under && (u.pointer.Pressed || u.pointer.Moved && !u.pointer.Held && p.age > settled)
	if !c.pointerOnly && p.focus != c.key && (pointed || p.focus == key{}) {
		p.focus = c.key
		if pointed {
			u.Sound(Moved)
		}
	}
	use.Focused = p.focus == c.key
	use.Held = p.pressed == c.key
	use.Clicked = use.Held && under && u.pointer.Released
	use.Confirmed = use.Focused && u.Asked(input.MenuConfirm)
	lit := use.Focused
	if c.pointerOnly {
		lit = under && (use.Held || u.hub.Last() != input.Touch)
	}
	use.Glow = u.ease(c.key, lit)
	return use
}

// ease follows a switch smoothly.
func (u *UI) ease(k key, on bool) float64 {
	const seconds = 0.09
	p, step := u.page, u.elapsed/seconds
	if !on {
		step = -step
	}
	level := geom.Clamp(p.glow[k]+step, 0, 1)
	if p.glow == nil {
		p.glow = map[key]float64{}
	}
	p.glow[k] = level
	if level == 0 {
		delete(p.glow, k)
	}
	return geom.Smooth(level)
}

func (p *Page) focused() int {
	return slices.IndexFunc(p.controls, func(c control) bool { return c.key == p.focus })
}

// keepFocus passes the selection to a neighbour when its control has gone.
func (p *Page) keepFocus() {
	if at := p.focused(); at >= 0 {
		p.place = at
	} else if len(p.controls) > 0 {
		p.focus = p.controls[p.after(min(p.place, len(p.controls)-1)+1, -1, nil)].key
	}
}

// snapFinger moves a finger that narrowly misses every control onto the nearest.
func (u *UI) snapFinger() {
	if u.hub.Last() != input.Touch {
		return
	}
	const widestMiss = 20.0 // points
	at, miss := geom.Vec(u.pointer.At), widestMiss
	for _, c := range u.page.controls {
		hidden := c.scrolled && !c.area.Overlaps(u.page.scroll.window)
		if on := c.area.Nearest(at); !hidden && on.Sub(at).Len() < miss {
			u.pointer.At, miss = input.Point(on), on.Sub(at).Len()
		}
	}
}

// navigate moves the selection among the controls of the frame before.
func (u *UI) navigate() {
	p := u.page
	from := p.focused()
	if from < 0 {
		return
	}
	to, here := from, p.controls[from]
	elsewhere := func(c control) bool { return c.group != here.group }
	if step := Step(u.intents, input.MenuUp, input.MenuDown); step != 0 {
		if to = p.nearest(here, geom.V(0, float64(step))); to < 0 {
			to = p.after(from, step, func(c control) bool { return elsewhere(c) || !c.level(here) })
			to = p.sameColumn(to, here)
		}
	} else if step := Step(u.intents, input.MenuLeft, input.MenuRight); step != 0 && !here.sideways {
		to = p.nearest(here, geom.V(float64(step), 0))
	} else if step := Step(u.intents, input.MenuPrevious, input.MenuNext); step != 0 {
		to = p.after(from, step, elsewhere)
	}
	if to >= 0 && to != from {
		p.focus, p.scroll.following = p.controls[to].key, true
		u.Sound(Moved)
	}
}

// Step is -1 if the intents hold less, 1 if they hold more, and otherwise 0.
func Step(intents, less, more input.Intents) int {
	switch {
	case intents.Has(less):
		return -1
	case intents.Has(more):
		return 1
	}
	return 0
}

// level reports whether two controls stand side by side.
func (c control) level(o control) bool {
	return c.area.Min.Y < o.area.Max.Y && o.area.Min.Y < c.area.Max.Y
}

// nearest finds the closest control in a direction, or -1.
func (p *Page) nearest(from control, dir geom.Vec) int {
	best, least := -1, math.Inf(1)
	for i, c := range p.controls {
		vertical := dir.Y != 0
		if c.pointerOnly || c.level(from) == vertical || vertical && c.group != from.group {
			continue
		}
		to := c.area.Nearest(from.area.Centre()).Sub(from.area.Centre())
		if cost := to.Dot(dir) + math.Abs(to.Cross(dir))/8; to.Dot(dir) > 0 && cost < least {
			best, least = i, cost
		}
	}
	return best
}

// sameColumn moves along a control's row to what stands above or below another, so
// that going round the end of a list does not also change the column.
func (p *Page) sameColumn(at int, other control) int {
	row, x := p.controls[at], other.area.Centre().X
	if row.group != other.group {
		return at
	}
	found := slices.IndexFunc(p.controls, func(c control) bool {
		inRow := c.group == row.group && c.level(row)
		return inRow && !c.pointerOnly && c.area.Min.X <= x && x <= c.area.Max.X
	})
	if found < 0 {
		return at
	}
	return found
}

// after finds the next control that suits, in the order they were laid out and
// round the end. With none, it stays where it is.
func (p *Page) after(from, step int, suits func(control) bool) int {
	n := len(p.controls)
	for i := 1; i <= n; i++ {
		at := Wrap(from+i*step, n)
		if c := p.controls[at]; !c.pointerOnly && (suits == nil || suits(c)) {
			return at
		}
	}
	return Wrap(from, n)
}

// Wrap brings i into a list of n, going round either end.
func Wrap(i, n int) int { return (i%n + n) % n }

// Selected reports whether the control of an ID, in the present group and scope, is selected.
func (u *UI) Selected(id ID) bool { return u.page.focus == key{id: id, group: u.group, scope: u.scope} }

// Cycle steps from a value through a list, round either end.
func Cycle[T comparable](list []T, value T, step int) T {
	return list[Wrap(slices.Index(list, value)+step, len(list))]
}
