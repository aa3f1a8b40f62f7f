// Package input turns keys, mice, pads and fingers into one sim.Input a tick for
// each seat, and into intents for menus.
//
// Each frame a Poller reads the machine into a plain Snapshot and a Hub interprets
// it. Only the Poller touches a real device, so package virtual can stand in for
// it. The package knows no camera: it is handed a function from screen to world.
package input

import (
	"image"
	"math"
	"time"
)

// Snapshot is the state of every device in one frame.
type Snapshot struct {
	Elapsed time.Duration // since the frame before
	Screen  Point         // its size in pixels
	Density float64       // pixels to one of an ordinary desktop screen
	Focused bool          // false too if the focus was lost and regained since the frame before
	Back    bool          // the browser's Back was pressed

	NoFullscreen bool // the system has no full screen to offer

	// Held has the keys and mouse buttons that are down. Pressed has those that
	// went down since the frame before, even if they are up again.
	Held, Pressed []Control
	Typed         []rune
	Pasted        string             // by Ctrl+V or Cmd+V
	KeyNames      map[Control]string // what the player's keyboard prints on its keys

	Cursor   Point   // runs past the screen's edges while Captured
	Captured bool    // the system has hidden the cursor and keeps it in the window
	Wheel    float64 // notches, away from the player

	Pads           []PadState
	Phones         []PadState // those that serve as pads, with PhoneButtons and PhoneSticks
	Touches        []Finger
	TouchCancelled bool // the system took a finger away, which is no tap and no release
	Handheld       bool // fingers are the main way to point
}

// PadState is one connected pad.
type PadState struct {
	ID       int    // the system's; it may change when the pad is plugged in again
	Model    string // the same for two pads of one make
	Name     string
	Standard bool                // Values are by position, not by raw number
	Values   map[Control]float64 // from 0 to 1; what is at rest may be left out

	// Only a phone tells these, of the time since the frame before.
	Pressed   []Control // each press of a button, even one that is up again
	Cancelled bool      // what was held has been taken away, which is no release
	Player    string    // the name that it remembers, if any
	Renamed   bool      // that name has just been typed
}

// Finger is one touch on the screen.
type Finger struct {
	ID int
	At Point
}

// Point is a place or a size in pixels: x to the right, y down.
type Point struct{ X, Y float64 }

func pointOf(p image.Point) Point     { return Point{float64(p.X), float64(p.Y)} }
func (p Point) add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) scale(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) length() float64       { return math.Hypot(p.X, p.Y) }

func (p Point) clamp(lo, hi Point) Point {
	return Point{max(lo.X, min(p.X, hi.X)), max(lo.Y, min(p.Y, hi.Y))}
}
