package scenes

import (
	"io"
	"time"

	"ringout/assets"
	"ringout/render/sound"
	"ringout/scenes/people"
	"ringout/scenes/screen"
	"ringout/scenes/settings"
	"ringout/scenes/title"
	"ringout/scenes/trials"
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

	Profiles     people.Profiles
	SaveProfiles func(people.Profiles) error
	// Career has the lesson and the trials.
	Career *trials.Career
	// Solo has further things to play alone, which are listed after those.
	Solo []title.Entry

	// CreateReplay opens the file for a match that starts now.
	CreateReplay func(screen.ReplayFile) io.WriteCloser
	// SaveGIF is that of screen.Context.
	SaveGIF func(made time.Time, data []byte) (place string, err error)
	// Phones lets phones serve as pads.
	Phones screen.PhoneServer
	// Concurrent is that of screen.Context.
	Concurrent bool
	// Menu has further entries for the title screen.
	Menu []title.Entry
	// EachFrame runs at the start of every frame, whichever screen is open.
	EachFrame []func(*App)
	// AfterDraw runs at the end of every frame that is drawn.
	AfterDraw func()
}
