// Package screen is what every screen is built on: the Screen interface, the
// Context that it is handed, the stack of open screens, and the dialogs and
// pictures that many share. It knows no particular screen, and no match.
//
// A new screen is a package with a type that implements Screen, and a function
// that pushes it. To offer it on the title, add a title.Entry to scenes.Host.Menu.
package screen

import (
	"cmp"
	"io"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/input"
	"ringout/render/sound"
	"ringout/render/ui"
	"ringout/scenes/people"
	"ringout/scenes/settings"
	"ringout/sim/lobby"
	"ringout/sim/replay"
)

// Screen is one page of the game. It may also implement any of the interfaces below.
type Screen interface {
	// Name identifies the screen in traces and tests.
	Name() string
	// Update runs in each frame that the screen is on top. It both lays the screen
	// out and acts on what the player does.
	Update(ctx *Context)
}

// BackgroundUpdater is a screen with work to do even while it is covered, such as a match or a connection.
type BackgroundUpdater interface {
	// UpdateBackground runs in every frame, from the bottom of the stack up, before the top screen's Update.
	UpdateBackground(ctx *Context)
}

// Drawer is a screen with a picture behind the widgets. Only the topmost is drawn.
type Drawer interface {
	Draw(ctx *Context, dst *ebiten.Image)
}

// MusicChooser is a screen with music of its own. The topmost one's is played, or else the menus'.
type MusicChooser interface{ Music() sound.Music }

// IntentFilter is a screen that chooses whose buttons move its selection.
type IntentFilter interface {
	Intents(ctx *Context) input.Intents
}

// Gameplay is a screen on which the devices drive brawlers, and not a menu.
type Gameplay interface {
	Screen
	Gameplay()
}

// Reloader is a screen that must act when Context.Library has been replaced.
type Reloader interface {
	Reload(ctx *Context) error
}

// Closer is a screen that holds something which must be released when it is left.
type Closer interface{ Close(ctx *Context) }

// Context is all that a screen can reach.
type Context struct {
	UI       *ui.UI
	Pictures Pictures
	Hub      *input.Hub
	Frame    *input.Snapshot
	Speaker  *sound.Speaker
	// Settings may be changed freely: whatever differs is saved.
	Settings *settings.Settings
	// Profiles are saved in the same way.
	Profiles people.Profiles
	Tonight  people.Tally
	// OfferRace is for the replay of a trial, which can be raced or watched. It is nil where there are no trials.
	OfferRace func(ctx *Context, run *replay.Replay, watch func())
	// Medals counts those won in the trials. It is nil where there are none.
	Medals  func() int
	Library *assets.Library
	// Seed draws a new seed.
	Seed func() uint64
	// CreateReplay opens the file for a match that starts now. It is nil where nothing is recorded.
	CreateReplay func(ReplayFile) io.WriteCloser
	// SaveGIF stores a new file, and says where. Any goroutine may call it. It is nil where nothing is stored.
	SaveGIF func(made time.Time, data []byte) (place string, err error)
	// Phones is nil where they cannot serve as pads.
	Phones PhoneServer
	// Concurrent lets slow work go to a Worker. Without it, all is done when a frame ends.
	Concurrent bool

	Camera settings.Camera // Settings.Camera, unless the command line said otherwise
	Debug  bool            // the debug overlay is on

	stack []*layer
}

// OwnName is the first player's name, and that of their profile. One who has given none still has a profile.
func (ctx *Context) OwnName() string {
	return cmp.Or(strings.TrimSpace(ctx.Settings.Name), lobby.SoloName)
}

// ReplayFile says what a new replay is of.
type ReplayFile struct {
	Started time.Time
	// A take-over goes on from another replay, the Source. That is empty unless it is stored.
	TakeOver bool
	Source   string
}

// Toast shows a message for a moment, and interrupts nothing.
func (ctx *Context) Toast(text string) { ctx.UI.Toast(text) }

// Action is a button and what it does. One with no Do is not offered.
type Action struct {
	ID    ui.ID
	Label string
	Do    func()
}

// Offered leaves out the actions that do nothing.
func Offered(actions ...Action) []Action {
	offered := actions[:0]
	for _, a := range actions {
		if a.Do != nil {
			offered = append(offered, a)
		}
	}
	return offered
}

// Exits are the ways out of a match, which its pause menu and its results offer.
type Exits struct {
	Rematch func() // may be nil
	Back    Action // to where the match came from
	Quit    Action
	// Onward are further matches that the results offer beside Rematch.
	Onward []Action
	// InMatch are further things that the pause menu offers.
	InMatch []Action
	// Note says what the next match waits for, before the buttons of the results.
	Note string
	// Remark is what the results say of the match beyond its figures, such as that it set a record.
	Remark string
}
