package game

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/game/store"
	"ringout/render/sound"
	"ringout/scenes"
)

// Launch is how the game's window opens.
type Launch struct {
	Library *assets.Library
	// Watch, if set, starts what runs for as long as the window is open, and gives its part of each frame.
	Watch func(context.Context) func(*scenes.App)
	// Start, if set, runs in the first frame, to go past the title screen.
	Start func(*scenes.App) error
	// Failure, if set, is asked in each frame for an error with which to close the window.
	Failure func() error
	// Trace, if set, gets one line of JSON for each frame.
	Trace io.Writer
}

// Open runs the game in a window, or on a page's canvas, until the player leaves.
func Open(launch Launch) error {
	dropBallast := heapBallast()
	saved := store.Open()
	host := NewHost(launch.Library, saved, Network(saved))

	// Ctrl+C closes the window as Quit does, with the replay whole. A second one is not caught.
	open, closed := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer closed()
	context.AfterFunc(open, closed)

	w := &window{trace: launch.Trace, open: open}
	host.Phones, w.phones = newPhones()
	begin := func(app *scenes.App) {
		if launch.Start != nil {
			w.failure = launch.Start(app)
		}
	}
	speaker, wake := sound.Open() // the first pictures do not wait for its synthesis
	host.Speaker = speaker
	// The match opens first, so that any notice lies over it.
	host.EachFrame = slices.Insert(host.EachFrame, 0, inFrame(1, begin), inFrame(10, func(*scenes.App) { wake() }))
	host.EachFrame = append(host.EachFrame, inFrame(5, setIcon), inFrame(20, dropBallast))
	notifyAtLaunch(&host, "Ringout crashed last time", crashNotice(saved))
	if launch.Watch != nil {
		host.EachFrame = append(host.EachFrame, launch.Watch(open))
	}
	if launch.Failure != nil {
		host.EachFrame = append(host.EachFrame, func(*scenes.App) { w.failure = cmp.Or(w.failure, launch.Failure()) })
	}
	w.app = scenes.New(host)
	defer w.app.Close()

	configureWindow()
	run := &ebiten.RunGameOptions{X11ClassName: "Ringout", X11InstanceName: "ringout"}
	err := ebiten.RunGameWithOptions(Guard(w, saved), run)
	if err != nil && !w.opened {
		return fmt.Errorf("cannot open a window (%w); with no display, `ringout sim` runs a match", err)
	}
	return err
}

// heapBallast puts off garbage collection until it is dropped, since a young heap doubles several
// times before the first picture. It is never written to, so the system gives it no memory.
func heapBallast() (drop func(*scenes.App)) {
	ballast := make([]byte, 32<<20)
	return func(*scenes.App) {
		runtime.KeepAlive(ballast)
		ballast = nil
	}
}

// NewSeed draws a seed short enough to type, and to survive any JSON reader.
func NewSeed() uint64 { return uint64(rand.Uint32()) }

// inFrame is a hook that runs once, in the nth frame.
func inFrame(n int, work func(*scenes.App)) func(*scenes.App) {
	return func(app *scenes.App) {
		if n--; n == 0 {
			work(app)
		}
	}
}
