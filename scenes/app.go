// Package scenes is the game's screens, one to a file, and the App that moves
// between them. It is handed each frame's time and devices, and knows no window,
// file or socket, so a test can play the whole game without a display.
package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render/sound"
	"ringout/render/thumbs"
	"ringout/render/ui"
	"ringout/scenes/settings"
)

// App is the whole game. An arena is always on show, the players' match or one
// between bots, with a stack of screens over it.
type App struct {
	host     Host
	settings settings.Settings
	keeper   keeper
	hub      *input.Hub
	ui       ui.UI
	frame    *input.Snapshot
	thumbs   thumbs.Painter
	easels   easels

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
	a := &App{host: host, settings: host.Settings.Clone(), split: host.Settings.Split, frame: &input.Snapshot{}}
	a.keeper = keeper{save: host.Save, last: host.Settings}
	a.hub = input.NewHub(&a.settings.Bindings)
	a.plan = quickPlan(host.Library, a.settings.Name)
	a.host.Speaker.SetVolumes(a.settings.Effects, a.settings.Music)
	a.push(newTitle(&host))
	return a
}

// Update runs one frame.
func (a *App) Update(frame *input.Snapshot) {
	a.frame = frame
	a.hub.Update(frame)
	a.ui.Begin(a.hub, frame)
	a.easels.clear()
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
	a.makeRoomForHUD()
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
		if err := a.keeper.keep(&a.settings, false); err != nil {
			a.Toast("Settings could not be saved: " + err.Error())
		}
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
	_ = a.keeper.keep(&a.settings, true) // there is no screen left to say so on
}

func (a *App) readShortcuts() {
	if a.hub.Pressed("F3") {
		a.debug = !a.debug
	}
	if a.hub.Pressed("F11") {
		a.settings.Fullscreen = !a.settings.Fullscreen
	}
}

// SetFullscreen tells the game that the system has changed the window.
func (a *App) SetFullscreen(on bool) { a.settings.Fullscreen = on }
