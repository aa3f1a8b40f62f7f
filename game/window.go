package game

import (
	"context"
	"image"
	"io"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/platform"
	"ringout/render/ui"
	"ringout/scenes"
)

// setIcon draws, which may read pixels back, so it cannot run before the game's loop has started.
func setIcon(*scenes.App) {
	if runtime.GOOS != "js" { // a page has its own
		ebiten.SetWindowIcon([]image.Image{ui.Emblem(16), ui.Emblem(32), ui.Emblem(48), ui.Emblem(128)})
	}
}

func configureWindow() {
	ebiten.SetWindowTitle("Ringout")
	ebiten.SetWindowSize(firstSize())
	ebiten.SetWindowSizeLimits(480, 270, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// The screens keep their own count of ticks, to know how far between two a frame falls.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // the sky covers everything, and a frame may be skipped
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
	phones     phonePoller // nil in a page
	stopwatch  stopwatch
	size       input.Point
	fullscreen fullscreenSync
	trace      io.Writer
	opened     bool // Update has been called
	failure    error
}

// phonePoller does for phones what an input.Poller does for this machine's devices.
type phonePoller interface {
	Poll(*input.Snapshot)
	Apply(*input.Hub)
}

func (w *window) Update() error {
	w.opened = true
	frame := w.poller.Poll(w.size, w.stopwatch.lap())
	if w.phones != nil {
		w.phones.Poll(frame)
		defer w.phones.Apply(w.app.Hub())
	}
	w.app.SetHidden(!frame.Focused && ebiten.IsWindowMinimized()) // a hidden page gets no frames at all
	w.app.Update(frame)
	w.poller.Apply(w.app.Hub())
	w.applySettings(frame)
	_, view := w.app.Match()
	platform.SetMatch(view != nil, w.app.Hub().Playing())
	switch {
	case w.failure != nil:
		return w.failure
	case w.app.Quitting(), w.open.Err() != nil:
		return ebiten.Termination
	}
	defer w.stopwatch.sleepUntil(w.app.FrameTime())
	if w.trace != nil {
		return traceFrame(w.trace, w.app, frame)
	}
	return nil
}

func (w *window) applySettings(frame *input.Snapshot) {
	settings := w.app.Settings()
	on, request := w.fullscreen.update(settings.Fullscreen && !frame.NoFullscreen, ebiten.IsFullscreen(), frame.Elapsed)
	w.app.SetFullscreen(on)
	if request {
		ebiten.SetFullscreen(on)
	}
	if ebiten.IsVsyncEnabled() != settings.VSync {
		ebiten.SetVsyncEnabled(settings.VSync)
	}
}

// Draw leaves the screen alone when it can. Ebitengine then stops presenting it too.
func (w *window) Draw(screen *ebiten.Image) {
	if w.app.NeedsDraw() {
		w.app.Draw(screen)
	}
}

// LayoutF gives the screen exactly as many pixels as the display has, so nothing is resampled.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.size = pixelSize(width, height, ebiten.Monitor().DeviceScaleFactor(), runtime.GOOS)
	return w.size.X, w.size.Y
}

// Layout is required by ebiten.Game, but LayoutF is called in its place.
func (*window) Layout(width, height int) (int, int) { return width, height }

// pixelSize rounds as Ebitengine does: to the nearest for a window, and down for a canvas.
func pixelSize(width, height, density float64, goos string) input.Point {
	round := math.Round
	if goos == "js" {
		round = math.Floor
	}
	return input.Point{X: max(round(width*density), 1), Y: max(round(height*density), 1)}
}
