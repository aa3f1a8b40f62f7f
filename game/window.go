package game

import (
	"context"
	"image"
	"io"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render/ui"
	"ringout/scenes"
)

func dressWindow() {
	ebiten.SetWindowTitle("Ringout")
	if runtime.GOOS != "js" { // a page has its own
		ebiten.SetWindowIcon([]image.Image{ui.Emblem(16), ui.Emblem(32), ui.Emblem(48), ui.Emblem(128)})
	}
	ebiten.SetWindowSize(firstSize())
	ebiten.SetWindowSizeLimits(480, 270, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// The screens keep their own count of ticks, to know how far between two a frame falls.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // the sky covers everything
}

// firstSize is 1280 by 720, or as much of that as a small monitor has room for.
func firstSize() (width, height int) {
	width = 1280
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 {
			width = min(width, w, (h-80)*16/9)
		}
	}
	return width, width * 9 / 16
}

// window is the Ebitengine loop. It hands the screens each frame's time and
// devices, and does to the window what they ask.
type window struct {
	app        *scenes.App
	open       context.Context // ends when the system asks the game to
	poller     input.Poller
	stopwatch  stopwatch
	size       input.Point
	fullscreen bool // as the system last had it
	asked      bool // as the settings last had it
	trace      io.Writer
	opened     bool // Update has been called
	failure    error
}

func (w *window) Update() error {
	w.opened = true
	frame := w.poller.Poll(w.size, w.stopwatch.lap())
	w.app.Update(frame)
	w.poller.Answer(w.app.Hub())
	w.obeySettings()
	switch {
	case w.failure != nil:
		return w.failure
	case w.app.Quitting(), w.open.Err() != nil:
		return ebiten.Termination
	case w.trace != nil:
		return traceFrame(w.trace, w.app, frame)
	}
	return nil
}

// obeySettings also notices when the system, and not the game, leaves full screen.
func (w *window) obeySettings() {
	settings, actual := w.app.Settings(), ebiten.IsFullscreen()
	if actual != w.fullscreen {
		w.app.SetFullscreen(actual)
	}
	if w.fullscreen = actual; settings.Fullscreen != w.asked {
		ebiten.SetFullscreen(settings.Fullscreen)
	}
	w.asked = settings.Fullscreen
	if ebiten.IsVsyncEnabled() != settings.VSync {
		ebiten.SetVsyncEnabled(settings.VSync)
	}
}

func (w *window) Draw(screen *ebiten.Image) { w.app.Draw(screen) }

// Layout gives the screen as many pixels as the display has, so nothing is scaled.
func (w *window) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	w.size = input.Point{X: max(math.Ceil(float64(width)*density), 1), Y: max(math.Ceil(float64(height)*density), 1)}
	return int(w.size.X), int(w.size.Y)
}
