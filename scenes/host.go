package scenes

import (
	"ringout/assets"
	"ringout/render/sound"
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
