package ui

import (
	"math"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
)

// scroll is the one part of a page that can scroll.
type scroll struct {
	window         geom.Rect
	height         float64
	offset, target float64
	following      bool // the selection has moved, and is to be brought into view

	gripped, dragging bool
	grip, gripOffset  float64
	dragged           float64 // the offset of the frame before, not held to the ends
	speed             float64 // in points a second, which a finger leaves it with
}

// Scroll shows content of some height through a window, until EndScroll, and gives
// the content's place. It scrolls by wheel, by dragging or flicking, and after the selection.
// A page has at most one.
func (u *UI) Scroll(window geom.Rect, height float64) geom.Rect {
	const slop = 10
	s, at := &u.page.scroll, geom.Vec(u.pointer.At)
	if s.height == 0 {
		s.following = true
	}
	s.window, s.height = window, height
	most := max(height-window.H(), 0)
	if u.pointer.Pressed {
		s.gripped, s.grip, s.gripOffset = window.Has(at) && most > 0, at.Y, s.offset
		s.dragging = math.Abs(s.speed) > leastFling // a touch that stops the glide chooses nothing
		s.speed, s.dragged = 0, s.offset
	}
	s.dragging = s.gripped && (s.dragging || math.Abs(at.Y-s.grip) > slop)
	if s.dragging {
		u.drag(at.Y)
	} else {
		s.glide(u.elapsed, most)
	}
	s.gripped = s.gripped && u.pointer.Held
	s.target = geom.Clamp(s.target-u.pointer.Wheel*notch, 0, most)
	s.offset = geom.Clamp(geom.Lerp(s.offset, s.target, min(u.elapsed*18, 1)), 0, most)

	u.clip = window.Grow(Gap / 2) // room for a selected control to swell
	return geom.R(window.Min.X, window.Min.Y-s.offset, window.W(), height)
}

// Kinetic scrolling: a flick's speed is averaged over flingWindow seconds, and then decays over flingDecay.
const (
	flingWindow, flingDecay = 0.05, 0.3
	leastFling, mostFling   = 150, 4000
)

func (u *UI) drag(y float64) {
	s := &u.page.scroll
	to := s.gripOffset + s.grip - y
	if u.device == input.Touch && u.elapsed > 0 {
		speed := geom.Clamp((to-s.dragged)/u.elapsed, -mostFling, mostFling)
		s.speed = geom.Lerp(speed, s.speed, math.Exp(-u.elapsed/flingWindow))
	}
	s.target, s.offset, s.dragged, u.page.pressed = to, to, to, key{}
}

func (s *scroll) glide(seconds, most float64) {
	if math.Abs(s.speed) < leastFling/4 || s.target <= 0 || s.target >= most {
		s.speed = 0
		return
	}
	s.target += s.speed * seconds
	s.offset, s.speed = s.target, s.speed*math.Exp(-seconds/flingDecay)
}

// notch is how far one step of the wheel or of a key scrolls.
const notch = 70

// ScrollByKeys lets up and down move content that has no controls to follow.
func (u *UI) ScrollByKeys() {
	u.page.scroll.target += notch * float64(Step(u.intents, input.MenuUp, input.MenuDown))
}

// EndScroll ends what Scroll began.
func (u *UI) EndScroll() {
	p := u.page
	s := &p.scroll
	u.clip = u.screen
	if at := p.focused(); s.following && at >= 0 && p.controls[at].scrolled {
		r := p.controls[at].area.Move(geom.V(0, s.offset-s.window.Min.Y)).Grow(Row / 2)
		s.target = geom.Clamp(s.target, r.Max.Y-s.window.H(), r.Min.Y)
	}
	s.following = false
	if share := s.window.H() / s.height; share < 0.999 {
		track := geom.R(s.window.Max.X+4, s.window.Min.Y, 4, s.window.H())
		u.Panel(track, 2, paint.Slate)
		u.Panel(geom.R(track.Min.X, track.Min.Y+s.offset*share, track.W(), track.H()*share), 2, paint.Mist)
	}
}
