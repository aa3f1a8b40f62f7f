// Package render turns a match's Stage and Views into pixels. It never sees the
// World, and nothing that it does reaches the simulation.
//
// An Arena is shown each tick's view; then, once a frame, it is updated and drawn.
// Only Draw needs a display.
package render

import (
	"image"

	"ringout/render/camera"
	"ringout/render/fx"
	"ringout/render/geom"
	"ringout/render/hud"
	"ringout/render/paint"
	"ringout/render/scenery"
	"ringout/sim"
)

// Camera is a way to watch a match.
type Camera uint8

// The cameras.
const (
	Shared    Camera = iota // one view that frames everyone
	Split                   // a pane for each local player; with more than four, Shared
	Follow                  // one view that follows the first local player
	Whole                   // all of the arena
	Automatic               // Shared on a map that fits one screen, and Split on a larger one
	Directed                // one view of Options.Goal
)

// Local is someone who plays, or is watched, on this screen.
type Local struct {
	Player sim.PlayerID
	Sight  Sight
	// Pointer is where the Crosshair is, in the screen's pixels.
	Pointer geom.Vec
}

// Sight is how a local player is shown their aim.
type Sight uint8

// The sights.
const (
	AimGuide  Sight = iota // dots along the aim, for sticks, keys and thumbs
	Crosshair              // at the mouse
	NoSight                // for one who is only watched
)

// Options may be changed between any two frames.
type Options struct {
	Camera Camera
	Goal   camera.Goal // of the Directed camera
	Locals []Local
	// HUD is the cards, clock and feed, and the badges, bars and arrows.
	HUD bool
	// NoStandings leaves the cards, clock and feed out of the HUD, for a screen that has its own.
	NoStandings bool
	// Ghost is an earlier run of a trial: its player's brawler, by tick.
	Ghost []sim.BrawlerView
	// TouchControls keeps the HUD off the bottom of the screen, where touch controls are.
	TouchControls bool
	// Density is the pixels in a point, which keeps the HUD readable on a phone; zero means one.
	Density float64
	// Shake and Flash run from 0, for none, to 1.
	Shake, Flash float64
	// Dim darkens the background, from 0 to 1.
	Dim float64
	// LargerHUD enlarges the HUD by up to this share, as far as it fits.
	LargerHUD float64
}

// Arena draws one match.
type Arena struct {
	Options

	parent  *Arena // that it is a Fork of, or nil
	stage   *sim.Stage
	scene   *scenery.Scenery
	next    *Arena // that will take its place, or nil
	effects *fx.Effects
	hud     *hud.HUD
	framer  camera.Framer

	before, after sim.View
	shown         bool
	animators     []animator
	props         []sim.Pose // where each of after's was before
	cloudsSince   [sim.MaxPlayers]float64
	lastHit       decidingHit

	// Times are seconds of the match. idle is the time spent waiting before its
	// first tick and after its last, when the picture must live on without them.
	alpha, now, idle float64
	stepped          bool // a tick has been shown since the last frame

	screen        image.Rectangle
	rects         []image.Rectangle
	panes         [camera.MaxPanes]pane
	locals        []sim.PlayerID
	living        []camera.Subject
	brawlerPixels []geom.Vec // the pixels at which brawlers were drawn
	markers       []geom.Vec // and the markers of one pane's arrows
	layout        *hud.Layout
	sprites       spriteSet
	framesDrawn   int
	canvas        paint.Canvas
}

// decidingHit is the latest kill or goal that could have ended the match.
type decidingHit struct {
	tick  sim.Tick
	until float64 // the camera dwells on it, if it was the last
	at    geom.Vec
}

// maxSkip is the most ticks that may go unseen before it counts as a seek.
const maxSkip = 20

// NewArena prepares to draw a match, with the HUD, shake and flashes on.
func NewArena(stage *sim.Stage) *Arena { return newArena(stage, scenery.New(&stage.Map)) }

func newArena(stage *sim.Stage, scene *scenery.Scenery) *Arena {
	scene.Prepare(stage)
	return &Arena{
		Options: Options{HUD: true, Shake: 1, Flash: 1},
		stage:   stage, scene: scene, effects: fx.New(stage), hud: hud.New(stage),
		framer: camera.NewFramer(&stage.Map), animators: make([]animator, len(stage.Seats)),
	}
}

// Show takes in the view of a tick, which it copies. Show every tick once, in
// order. The same tick again replaces it, without its events; an earlier or a
// much later one is a seek, which cuts to it.
func (a *Arena) Show(v *sim.View) {
	if len(v.Brawlers) != len(a.animators) {
		return
	}
	skipped := v.Tick - a.after.Tick
	switch {
	case !a.shown || skipped < 0 || skipped > maxSkip:
		a.cutTo(v)
	case skipped == 0:
		a.after.CopyFrom(v)
		a.matchProps()
		return
	default:
		a.before, a.after = a.after, a.before
		a.after.CopyFrom(v)
	}
	a.stepped = true
	began := a.timeAt(0)
	a.matchProps()
	a.effects.Show(&a.before, &a.after, began)
	a.scene.Show(&a.after, began)
	a.hud.Show(&a.after, began)
	a.noteClouds(began)
	for i := range a.animators {
		a.animators[i].step(&a.before.Brawlers[i], &a.after.Brawlers[i], began)
	}
	for i := range v.Events {
		a.onEvent(&v.Events[i], began)
	}
}

func (a *Arena) cutTo(v *sim.View) {
	a.shown, a.lastHit = true, decidingHit{tick: -sim.TickRate}
	a.before.CopyFrom(v)
	a.after.CopyFrom(v)
	a.cloudsSince = [sim.MaxPlayers]float64{}
	a.effects.Clear()
	a.hud.Clear(v)
	a.now = a.timeAt(0)
	for i := range a.animators {
		a.animators[i] = newAnimator(&v.Brawlers[i])
	}
	for i := range a.panes {
		a.panes[i] = pane{}
	}
}

// timeAt is the time at a fraction of the last tick shown.
func (a *Arena) timeAt(alpha float64) float64 {
	return (float64(a.after.Tick)-1+alpha)*fx.Tick + a.idle
}

func (a *Arena) matchProps() {
	a.props = a.props[:0]
	for _, p := range a.after.Props {
		was := p.Pose
		for _, old := range a.before.Props {
			if old.ID == p.ID {
				was = old.Pose
			}
		}
		a.props = append(a.props, was)
	}
}

func (a *Arena) seated(p sim.PlayerID) bool { return p >= 0 && int(p) < len(a.animators) }

// Update moves the picture on to a frame: alpha of the way through the last
// tick shown, some real seconds after the frame before, on a screen of a size.
func (a *Arena) Update(screen image.Rectangle, alpha, seconds float64) {
	if !a.shown || screen.Empty() {
		return
	}
	a.screen, a.alpha = screen, geom.Clamp(alpha, 0, 1)
	if waiting := a.after.Tick == 0 || a.after.Phase == sim.Over; waiting && !a.stepped && a.timeAt(a.alpha) <= a.now {
		a.alpha = 1
		a.idle += a.now + seconds - a.timeAt(1)
	}
	passed := a.timeAt(a.alpha) - a.now
	a.now, a.stepped = a.timeAt(a.alpha), false
	for i := range a.animators {
		a.animators[i].place(&a.before.Brawlers[i], &a.after.Brawlers[i], a.alpha, a.now)
	}
	a.scene.Update(&a.before, &a.after, a.alpha)
	// Cameras keep up with a fast forward, and still move in a pause.
	a.updateCameras(max(passed, seconds))
	a.layout = a.hud.Arrange(hud.Screen{
		Bounds: screen, Density: a.Density, Locals: a.locals, Panes: a.rects, TouchControls: a.TouchControls,
		Larger: a.LargerHUD,
	})
}
