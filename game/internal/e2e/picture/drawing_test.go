//go:build e2e

package picture_test

import (
	"image"
	"math"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/studio"
)

// baked is a drawing in the middle of a square picture.
func baked(d *paint.Drawing, side int, density float64) *image.RGBA {
	draw := func(dst *ebiten.Image) { dst.DrawImage(d.Square(side, density), nil) }
	return studio.Screenshot(image.Pt(side, side), draw)
}

// coverage is how many opaque pixels a picture amounts to.
func coverage(img *image.RGBA) (pixels float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		pixels += float64(img.Pix[i]) / 255
	}
	return pixels
}

func TestShapesCoverTheirTrueArea(t *testing.T) {
	square := paint.Box(-1, -1, 1, 1, 0)
	for name, c := range map[string]struct {
		shape paint.Shape
		area  float64
	}{
		"disc":                 {paint.Disc(3, -2, 1), math.Pi},
		"rounded box":          {paint.Box(0, 0, 4, 2, 0.5), 8 - 0.25*(4-math.Pi)},
		"line":                 {paint.Line(0.5, 0, 0, 3, 4), 2.5 + math.Pi/16},
		"bow":                  {paint.Bow(0.2, 1, 1, -3), 0.8 + 0.01*math.Pi},
		"concave":              {paint.Poly(0, 0, 2, 0, 2, 2, 1, 1, 0, 2), 3},
		"clockwise":            {paint.Poly(0, 0, 0, 2, 2, 0), 2},
		"ring":                 {paint.Disc(0, 0, 1).Edge(0.2), 0.4 * math.Pi},
		"holed":                {square.Minus(paint.Disc(0, 0, 0.5)), 4 - math.Pi/4},
		"clipped":              {square.Within(square.Move(1, 1)), 1},
		"turned":               {square.Turn(0.5).Scale(0.5), 1},
		"shrunk":               {square.Grow(-0.25), 2.25},
		"shrunk notch":         {paint.Poly(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2).Grow(-0.2), 1.6 - 0.01*math.Pi},
		"wider than a page":    {paint.Disc(0, 0, 4.5).Minus(paint.Star(4, 1, 4)), 20.25*math.Pi - 8*math.Sqrt2},
		"grown":                {square.Grow(0.5), 8 + math.Pi/4},
		"grown notch":          {paint.Poly(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2).Grow(0.2), 4.56 + 0.05*math.Pi},
		"mirrored over itself": {square.Move(0.5, 0).Paired(), 6},
		"nested":               {square.Minus(square.Minus(paint.Disc(0, 0, 0.5).Edge(0.2))), 0.2 * math.Pi},
		"paired":               {square.Move(3, 0).Paired(), 8},
	} {
		const density = 40
		area := coverage(baked(new(paint.Drawing).Fill(c.shape, paint.White), 400, density)) / density / density
		if math.Abs(area/c.area-1) > 0.01 {
			t.Errorf("%s covers %.4f, want %.4f", name, area, c.area)
		}
	}
}

func TestBlurFadesSmoothlyOverItsWidth(t *testing.T) {
	img := baked(new(paint.Drawing).Blur(paint.Disc(0, 0, 1), paint.White.Fade(0.8), 1), 160, 50)
	for x := range 80 {
		want := 255 * 0.8 * geom.Smooth(geom.Ramp(float64(x)+0.5, 75, 25))
		if got := float64(img.RGBAAt(80+x, 80).A); math.Abs(got-want) > 12 {
			t.Errorf("%d pixels out the opacity is %v, want %.0f", x, got, want)
		}
	}
}

func TestLetteringKeepsTheHolesInItsLetters(t *testing.T) {
	img := baked(new(paint.Drawing).Lettering("0", 1, 0.02, paint.White), 100, 50)
	if hole, rim := img.RGBAAt(50, 50).A, img.RGBAAt(50, 72).A; hole != 0 || rim != 255 {
		t.Errorf("opacity in the hole = %d and on the rim = %d, want 0 and 255", hole, rim)
	}
}

func TestWindowIconFillsMuchOfItsSquare(t *testing.T) {
	icon := studio.Screenshot(image.Pt(32, 32), func(dst *ebiten.Image) {
		dst.DrawImage(ebiten.NewImageFromImage(ui.Emblem(32)), nil)
	})
	if share := coverage(icon) / 32 / 32; share < 0.3 || share > 0.9 {
		t.Errorf("the emblem covers %.2f of its square", share)
	}
}

// lettered is a line of text, and where on the picture it starts and ends.
func lettered(s string) (shot *image.RGBA, start, end int) {
	const margin = 20
	shot = studio.Screenshot(image.Pt(300, 60), func(dst *ebiten.Image) {
		var c paint.Canvas
		c.Begin(dst)
		end = margin + int(c.Text(s, geom.V(margin, 30), paint.Style{Size: 30, Colour: paint.White}))
		c.Flush()
	})
	return shot, margin, end
}

// distinct reports whether two names of one length are both readable. A missing
// letter is drawn like any other missing letter.
func distinct(a, b string) bool {
	differ := func(a, b string) bool {
		first, _, _ := lettered(a)
		second, _, _ := lettered(b)
		count, _ := changed(first, second, first.Rect)
		return count >= 50
	}
	unassigned := strings.Repeat("\u0378", utf8.RuneCountInString(a))
	return differ(a, unassigned) && differ(b, unassigned) && differ(a, b)
}

func TestNamesInOtherScriptsAreDrawnFromTheSystemsFonts(t *testing.T) {
	for _, names := range [][2]string{{"小明", "大王"}, {"たろう", "はなこ"}, {"민준", "서연"}, {"محمد", "سمير"}, {"דוד", "שרה"}} {
		for deadline := time.Now().Add(time.Minute); !distinct(names[0], names[1]); {
			if time.Now().After(deadline) {
				t.Fatalf("%q and %q look alike", names[0], names[1])
			}
		}
		shot, start, end := lettered(names[0])
		_, ink := where(shot.Rect, func(x, y int) bool { return shot.RGBAAt(x, y).A > 128 })
		if ink.Min.X < start-2 || ink.Max.X > end+2 || ink.Dx() < (end-start)*2/3 {
			t.Errorf("%q is drawn in %v, and measured from %d to %d", names[0], ink, start, end)
		}
	}
}
