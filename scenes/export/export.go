// Package export is the screen that saves a highlight as a GIF. It draws one picture of
// the GIF in each frame, and leaves the encoding to another goroutine.
package export

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render"
	"ringout/render/geom"
	"ringout/render/highlight"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// size is the GIF's, in pixels.
var size = image.Rect(0, 0, 640, 360)

const (
	frameDelay   = 4  // hundredths of a second
	lastDelay    = 40 // a rest before it loops
	frameSeconds = frameDelay / 100.0
)

type page struct {
	playback *highlight.Playback
	caption  string
	job      *job
	captured bool // every picture has been handed to the job
	outcome  *outcome

	picture *ebiten.Image
	canvas  paint.Canvas
	preview geom.Rect // in pixels
}

// Open saves a clip of the match that an arena shows. Context.SaveGIF must be set.
func Open(ctx *screen.Context, clip *highlight.Clip, live *render.Arena) {
	p := &page{playback: highlight.NewPlayback(clip, live, highlight.FullSeconds), caption: clip.Caption()}
	save, now := ctx.SaveGIF, time.Now()
	p.job = startJob(func(data []byte) (string, error) { return save(now, data) })
	ctx.Push(p)
}

func (*page) Name() string { return "gif" }

func (p *page) Update(ctx *screen.Context) {
	if p.outcome == nil {
		p.outcome = p.job.poll()
	}
	u := ctx.UI
	body := u.Body()
	back := u.Header(&body, "Save a GIF")
	label := "Cancel"
	if p.captured {
		label = "Done"
	}
	back = u.Footer(&body, label) || back
	back = u.Button(ui.Middle(ui.Bottom(&body, u.TouchSize(46)), 220, u.TouchSize(46)), "done", label) || back

	p.showStatus(u, &body)

	pixels := ctx.Frame.Screen.X / u.Screen().W()
	room := ui.Middle(body, 760, body.H())
	p.preview = geom.Rect{Min: room.Min.Scale(pixels), Max: room.Max.Scale(pixels)}
	if p.captured { // it loops, as the file will
		if p.playback.Progress() == 1 {
			p.playback.Rewind()
		}
		p.playback.Update(size, ctx.Frame.Elapsed.Seconds()*(1-u.Slowdown))
	}
	if back {
		ctx.Pop()
	}
}

// Motion implements screen.Mover.
func (p *page) Motion(*screen.Context) screen.Motion {
	if p.captured {
		return screen.Ambient
	}
	return screen.Live
}

// showStatus takes the room for its words off the bottom of an area.
func (p *page) showStatus(u *ui.UI, area *geom.Rect) {
	const leastHeight, barHeight = 52, 8
	text, style := "Making the GIF…", ui.Style{Size: 17, Colour: paint.Mist, Align: paint.Centre}
	if p.outcome != nil && p.outcome.err != nil {
		text, style.Colour = u.Join("It could not be saved: ", p.outcome.err.Error()), paint.Coral
	} else if p.outcome != nil {
		text, style.Colour = u.Join("Saved as ", p.outcome.place), paint.Mint
	}
	status := ui.Bottom(area, max(u.Height(text, area.W(), style.Size), leastHeight))
	u.Paragraph(status, text, style)
	if p.outcome == nil {
		bar := ui.Middle(ui.Bottom(&status, 3*barHeight), 320, barHeight)
		u.Panel(bar, barHeight/2, paint.Slate)
		u.Panel(geom.Rect{Min: bar.Min, Max: bar.At(p.progress(), 1)}, barHeight/2, paint.Gold)
	}
}

func (p *page) progress() float64 {
	const drawingShare = 0.9 // the rest is compression
	if p.captured {
		return drawingShare
	}
	return drawingShare * p.playback.Progress()
}

// Draw implements screen.Drawer.
func (p *page) Draw(_ *screen.Context, dst *ebiten.Image) {
	if p.picture == nil {
		p.picture = ebiten.NewImageWithOptions(size, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if p.captured {
		p.drawPicture()
	} else if pixels := p.job.spare(); pixels != nil {
		p.capture(pixels)
	}
	dst.Fill(paint.Ink)
	whole := geom.Pixels(size)
	scale := max(min(p.preview.W()/whole.W(), p.preview.H()/whole.H()), 0)
	corner := p.preview.Centre().Sub(whole.Centre().Scale(scale))
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(corner.X, corner.Y)
	dst.DrawImage(p.picture, &options)
}

func (p *page) capture(pixels *image.RGBA) {
	paint.EndBudget() // nothing may be missing from the file
	p.playback.Update(size, frameSeconds)
	p.drawPicture()
	p.picture.ReadPixels(pixels.Pix)
	p.captured = p.playback.Progress() == 1
	p.job.add(pixels, p.captured)
}

func (p *page) drawPicture() {
	p.playback.Draw(p.picture)
	whole := geom.Pixels(size)
	p.canvas.Begin(p.picture)
	p.canvas.Text(p.caption, whole.At(0.5, 0.93),
		paint.Style{Size: 20, Colour: paint.White, Align: paint.Centre, Outline: 2, MaxWidth: whole.W() - 20})
	p.canvas.Text("Ringout", whole.At(0.98, 0.05),
		paint.Style{Size: 14, Colour: paint.Gold, Align: paint.Right, Outline: 1.5})
	p.canvas.Flush()
}

// Close drops a GIF that still lacks pictures. One that has them all is saved.
func (p *page) Close(ctx *screen.Context) {
	p.job.close()
	if !p.captured {
		ctx.Toast("The GIF was not saved.")
	}
	if p.picture != nil {
		p.picture.Deallocate()
	}
}
