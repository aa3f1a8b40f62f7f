//go:build e2e

package picture_test

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/scenes/studio"
)

func TestALargeSpriteIsBakedOverSeveralFramesAndNeverShownHalfDone(t *testing.T) {
	const side, density = 400, 100
	d := new(paint.Drawing).Blur(paint.Disc(0, 0, 1.5), paint.Gold, 0.3).Inked(paint.Star(7, 0.5, 1.4), paint.Coral, 0.1)
	shoot := func(s *paint.Sprite, mayDefer bool) *image.RGBA {
		return studio.Screenshot(image.Pt(side, side), func(dst *ebiten.Image) {
			paint.BeginBudget(time.Second / 60)
			defer paint.EndBudget()
			c := paint.Canvas{MayDefer: mayDefer}
			c.Begin(dst)
			c.Sprite(s, geom.At(geom.V(side/2, side/2), density), paint.White)
			c.Flush()
		})
	}
	whole := shoot(new(paint.Atlas).Bake(d, density), false)

	var atlas paint.Atlas
	sprite, frames := atlas.Bake(d, density), 1
	shot := shoot(sprite, true)
	for ; coverage(shot) == 0 && frames < 100; frames++ {
		if frames == 2 { // its page grows under it
			shoot(atlas.Bake(d, density), false)
		}
		shot = shoot(sprite, true)
	}
	if differ, _ := changed(whole, shot, whole.Rect); frames < 3 || differ > 0 || coverage(whole) == 0 {
		t.Errorf("it is first seen in frame %d, with %d pixels unlike those baked at once", frames, differ)
	}
}

func TestALineLooksAlikeWhicheverLinesLentItTheirGlyphs(t *testing.T) {
	const line, size = "minimum illusion", 33
	draw := func(s string) *image.RGBA {
		return studio.Screenshot(image.Pt(600, 60), func(dst *ebiten.Image) {
			var c paint.Canvas
			c.Begin(dst)
			c.Text(s, geom.V(10, 30), paint.Style{Size: size, Colour: paint.White})
			c.Flush()
		})
	}
	var letters float64
	for _, r := range line {
		letters += coverage(draw(string(r)))
	}
	shot := draw(line)
	_, ink := where(shot.Rect, func(x, y int) bool { return shot.RGBAAt(x, y).A > 0 })
	if got, width := coverage(shot), int(paint.Width(line, size)); got < 0.99*letters || ink.Dx() < width-8 || ink.Dx() > width {
		t.Errorf("it covers %.0f pixels over a width of %d, want %.0f over %d", got, ink.Dx(), letters, width)
	}
}
