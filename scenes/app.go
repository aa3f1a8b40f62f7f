// Package scenes is the game's screens, one to a file, and the App that moves
// between them. It is handed each frame's time and devices, and knows no window,
// file or socket, so a test can play the whole game without a display.
package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/input"
	"ringout/render/sound"
	"ringout/render/thumbs"
	"ringout/render/ui"
	"ringout/scenes/settings"
	"ringout/sim"
	"ringout/sim/session"
)

// Host is what the screens need of the program around them.
type Host struct {
	Library  *assets.Library
	Settings settings.Settings
	Save     func(settings.Settings) error
	Seed     func() uint64  // draws a new one
	Speaker  *sound.Speaker // nil is silent
	CanQuit  bool           // a page in a browser cannot

	// The rest may be left out.

	// Record is asked as each match on this machine starts. It gives what to tell
	// of every frame, and what to call when the match is left.
	Record func(*sim.Content, sim.Setup) (session.Recorder, func())
	// Doors are further entries for the title screen.
	Doors []Door
	// Watchers run at the start of every frame, whichever screen is open.
	Watchers []func(*App)
}

// Door is an entry on the title screen.
type Door struct {
	Label, About string
	Open         func(*App)
}

// screen is one page of the game. Its update runs each frame that it is on top,
// and both lays it out and acts on what the player does.
type screen interface {
	name() string
	update(a *App)
}

// steered is a screen that chooses whose buttons move its selection.
type steered interface{ intents(a *App) input.Intents }

// painter is a screen with a picture of its own, in place of the arena.
type painter interface {
	paint(dst *ebiten.Image)
}

type opened struct {
	screen
	page ui.Page
}

// App is the whole game. An arena is always on show, the players' match or one
// between bots, with a stack of screens over it.
type App struct {
	host     Host
	settings settings.Settings
	unsaved  bool
	hub      *input.Hub
	ui       ui.UI
	frame    *input.Snapshot
	thumbs   thumbs.Painter

	stack    []*opened
	match    *bout // nil outside a match
	backdrop backdrop
	plan     Plan
	split    bool // the setting, unless the command line said otherwise
	debug    bool
	pads     [input.MaxPads]bool // which have been announced
	fault    error               // why the content on disk cannot be loaded
	advised  bool                // to turn the phone
	quitting bool
}

// New opens the game at its title screen.
func New(host Host) *App {
	a := &App{host: host, settings: host.Settings, split: host.Settings.Split, frame: &input.Snapshot{}}
	a.hub = input.NewHub(&a.settings.Bindings)
	a.plan = quickPlan(host.Library, a.settings.Name)
	a.host.Speaker.SetVolumes(a.settings.Effects, a.settings.Music)
	a.push(title{})
	return a
}

// Update runs one frame.
func (a *App) Update(frame *input.Snapshot) {
	a.frame = frame
	a.hub.Update(frame)
	a.ui.Begin(a.hub, frame)
	a.readShortcuts()
	a.announcePads()
	for _, watch := range a.host.Watchers {
		watch(a)
	}
	a.watchRoom()
	a.runArena()

	top, intents := a.top(), a.hub.Menu(input.Anything)
	if s, ok := top.screen.(steered); ok {
		intents = s.intents(a)
	}
	a.ui.Open(&top.page, intents)
	top.update(a)
	a.showFault()
	a.ui.End()
	if a.onShow() == nil { // the game opened in a match, which has just been left
		a.runArena()
	}

	a.hub.Play(a.playing())
	if cue := a.ui.Cue(); cue != ui.Silent {
		a.host.Speaker.Cue([...]sound.Cue{ui.Moved: sound.Move, ui.Chosen: sound.Confirm, ui.Backed: sound.Back}[cue])
	}
	// Writing a file can take longer than a frame, so it waits for a quiet moment.
	if !a.playing() && !a.hub.Pointer().Held {
		a.save()
	}
}

func (a *App) runArena() {
	if a.match != nil {
		a.match.run(a)
	} else if _, hidden := a.top().screen.(painter); !hidden {
		a.backdrop.run(a)
	}
}

// Draw paints the frame that Update last ran.
func (a *App) Draw(dst *ebiten.Image) {
	if p, ok := a.top().screen.(painter); ok {
		p.paint(dst)
	} else if b := a.onShow(); b != nil {
		b.draw(dst, a.debug)
	}
	a.thumbs.Draw(dst, a.hub)
	a.ui.Draw(dst)
}

func (a *App) onShow() *bout {
	if a.match != nil {
		return a.match
	}
	return a.backdrop.bout
}

// Hub is the devices as the last frame left them, with what it asks of them.
func (a *App) Hub() *input.Hub { return a.hub }

// Settings are the player's, as they stand. They must not be changed.
func (a *App) Settings() *settings.Settings { return &a.settings }

// Quitting reports whether the player has asked to leave.
func (a *App) Quitting() bool { return a.quitting }

// Close ends any match, and saves what is unsaved.
func (a *App) Close() {
	a.home()
	a.save()
}

func (a *App) save() {
	if !a.unsaved {
		return
	}
	a.unsaved = false
	if err := a.host.Save(a.settings); err != nil {
		a.Toast("Settings could not be saved: " + err.Error())
	}
}

func (a *App) readShortcuts() {
	if a.hub.Pressed("F3") {
		a.debug = !a.debug
	}
	if a.hub.Pressed("F11") {
		a.settings.Fullscreen, a.unsaved = !a.settings.Fullscreen, true
	}
}

// SetFullscreen tells the game that the system has changed the window.
func (a *App) SetFullscreen(on bool) { a.settings.Fullscreen, a.unsaved = on, true }

func (a *App) announcePads() {
	for i, known := range a.pads {
		pad := input.Pad(i)
		switch a.pads[i] = a.hub.Connected(pad); {
		case known || !a.pads[i]:
		case a.hub.Scheme(pad) != input.PadScheme && !a.rebound(a.hub.Scheme(pad)):
			a.Toast(pad.String() + " has an unknown layout. Set it up under Settings, Controls.")
		default:
			a.Toast(pad.String() + " connected")
		}
	}
}

// rebound reports whether the player has changed any binding of a scheme.
func (a *App) rebound(scheme input.Scheme) bool {
	for use := range a.settings.Bindings {
		if use.Scheme == scheme {
			return true
		}
	}
	return false
}
