// Package ui is the game's widgets. It knows nothing of matches or of which
// screens exist.
//
// A screen is one function that runs each frame: it calls a widget for each
// thing on it, and the widget answers whether it was used. Widgets only list
// what they look like, and Draw paints the list, so menus run without a display.
//
// Each widget takes an ID, by which it is selected and remembered, and a label,
// which is what it shows or, for a picture, what the Outline calls it.
//
// Lengths are in points. A screen is at least 960 by 540 of them, or 540 by 900
// when it is held upright, whatever its size in pixels.
package ui

import (
	"math"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
)

// UI lays out, steers and draws one Page a frame. Its zero value is ready.
type UI struct {
	// LargerText enlarges text by up to this share, wherever it has the room.
	LargerText float64
	// Slowdown, from 0 to 1, brings what would move for ever to rest: Wave and Age.
	Slowdown float64

	hub      *input.Hub
	screen   geom.Rect
	scale    float64 // pixels to a point
	elapsed  float64 // seconds since the frame before
	clock    float64
	handheld bool
	device   input.Device
	finger   float64 // the least size of a control, in points

	page    *Page
	intents input.Intents
	pointer input.Pointer // in points
	group   int
	scope   string
	locked  bool
	cue     Cue

	larger                     float64               // LargerText, and what a phone adds
	groupSizes, lastGroupSizes map[textGroup]float64 // the largest that fits all of a group

	commands    []command
	previous    []command // of the frame before
	clip        geom.Rect
	toasts      toasts
	interner    interner
	canvas      paint.Canvas
	icons       iconAtlas
	ahead       *UI  // with a page that is being prewarmed, or nil
	justLaidOut bool // ahead, in this frame
}

// FingerSize is the least size of a control on a phone, in device-independent pixels.
const FingerSize = 44

// largestFinger, in points, keeps a page whole in a frame that is too small to use anyway.
const largestFinger = 80

// Cue is a sound that a menu asks for.
type Cue uint8

// The cues.
const (
	Silent Cue = iota
	Moved
	Chosen
	Backed
)

// Begin starts a frame.
func (u *UI) Begin(hub *input.Hub, frame *input.Snapshot) {
	least := geom.V(960, 540)
	if frame.Screen.Y > frame.Screen.X {
		least = geom.V(540, 900)
	}
	// A window too small to read, such as a hidden frame's, shows a corner of the page.
	const smallest = 0.25
	u.scale = max(min(frame.Screen.X/least.X, frame.Screen.Y/least.Y), smallest)
	u.screen = geom.R(0, 0, max(frame.Screen.X/u.scale, least.X), max(frame.Screen.Y/u.scale, least.Y))
	u.hub, u.elapsed = hub, min(frame.Elapsed.Seconds(), 0.1)
	u.handheld, u.finger = frame.Handheld, 0
	if frame.Handheld {
		u.finger = min(math.Ceil(FingerSize*frame.Density/u.scale), largestFinger)
	}
	u.sizeText(frame)
	u.clock += u.elapsed * (1 - u.Slowdown)
	u.pointer = hub.Pointer()
	if !u.pointer.Held && !u.pointer.Released {
		u.device = hub.Last()
	}
	u.pointer.At = input.Point(u.Points(geom.Vec(u.pointer.At)))
	u.commands, u.previous = u.previous, u.commands
	u.commands, u.clip, u.cue, u.toasts.top = u.commands[:0], u.screen, Silent, 0
}

// Open makes p the page of this frame, steered by the pointer and by intents.
func (u *UI) Open(p *Page, intents input.Intents) {
	u.page, u.intents, u.group, u.scope, u.locked = p, intents, 0, "", false
	p.age += u.elapsed * (1 - u.Slowdown)
	u.navigate()
	u.snapFinger()
	p.controls = p.controls[:0]
}

// End finishes the frame.
func (u *UI) End() {
	u.page.keepFocus()
	if !u.pointer.Held {
		u.page.pressed = key{}
	}
	u.slideIn()
	u.showToasts()
}

// Screen is all of the screen.
func (u *UI) Screen() geom.Rect { return u.screen }

// Tall reports whether the screen is held upright.
func (u *UI) Tall() bool { return u.screen.H() > u.screen.W() }

// TouchSize is a control's width or height, raised on a phone to what a finger needs.
// That is about 70 points on a small one held sideways, so a long page must scroll.
func (u *UI) TouchSize(size float64) float64 { return max(size, u.finger) }

// Device is the one to lay a page out for: the last that was used, but it changes only
// between presses of the pointer, so that nothing moves from under a first tap.
func (u *UI) Device() input.Device { return u.device }

// Touching reports whether a phone is being worked by finger, so that no key needs a hint.
func (u *UI) Touching() bool { return u.handheld && u.device == input.Touch }

// Points converts a place on the screen from pixels.
func (u *UI) Points(pixels geom.Vec) geom.Vec { return pixels.Scale(1 / u.scale) }

// Area converts a rectangle from pixels.
func (u *UI) Area(pixels geom.Rect) geom.Rect {
	return geom.Rect{Min: u.Points(pixels.Min), Max: u.Points(pixels.Max)}
}

func (u *UI) pixels(r geom.Rect) geom.Rect {
	return geom.Rect{Min: r.Min.Scale(u.scale), Max: r.Max.Scale(u.scale)}
}

// Age is how many seconds the page has been open.
func (u *UI) Age() float64 { return u.page.age }

// Wave swings between -1 and 1, once in a period of seconds.
func (u *UI) Wave(period, phase float64) float64 {
	return math.Sin(2 * math.Pi * (u.clock/period + phase))
}

// Asked reports whether the player asks for an intent, and uses it up.
func (u *UI) Asked(intent input.Intents) bool {
	asked := u.intents.Has(intent)
	u.intents &^= intent
	return asked
}

// Sound asks for a cue in this frame.
func (u *UI) Sound(c Cue) { u.cue = c }

// Cue is the sound that this frame asks for.
func (u *UI) Cue() Cue { return u.cue }

// Spring eases a fraction to 1, overshooting a little on the way.
func Spring(t float64) float64 {
	t--
	return 1 + t*t*(2.7*t+1.7)
}
