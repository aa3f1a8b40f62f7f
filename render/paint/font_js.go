package paint

import (
	"fmt"
	"image"
	"iter"
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"ringout/platform/jscall"
	"ringout/render/geom"
)

var facesBySize = map[float64]text.Face{}

// embeddedFont kerns but does not shape. HarfBuzz would add a megabyte to the
// download, and the browser shapes every line that needs it.
func embeddedFont() typeface {
	return func(size float64) text.Face {
		if facesBySize[size] == nil {
			options := opentype.FaceOptions{Size: size, DPI: 72}
			facesBySize[size] = text.NewGoXFace(kernedFace{must(opentype.NewFace(embeddedFile(), &options)), size})
		}
		return facesBySize[size]
	}
}

// kernedFace kerns at the face's size, where package opentype answers in the font's own units.
type kernedFace struct {
	font.Face
	size float64
}

func (f kernedFace) Kern(left, right rune) fixed.Int26_6 {
	first, _ := embeddedFile().GlyphIndex(nil, left)
	second, _ := embeddedFile().GlyphIndex(nil, right)
	kerning, _ := embeddedFile().Kern(nil, first, second, fixed.I(int(f.size)), font.HintingNone)
	return kerning
}

func missingRunes(s string) (missing []rune) {
	for _, r := range s {
		if mayBeMissing(r) {
			missing = append(missing, r)
		}
	}
	return missing
}

// browserShaper has a 2D canvas draw whole lines, since a page may use the
// browser's fonts but not read them.
type browserShaper struct{ context js.Value }

// maxLineSide is the widest and tallest picture of a line, in pixels.
const maxLineSide = 4000

// pageShaper is the embedded font alone in a browser that refuses a canvas, or its pixels.
var pageShaper = sync.OnceValue(func() shaper {
	var b browserShaper
	if err := jscall.Try(b.open); err != nil {
		return embeddedFont()
	}
	return b
})

func (b *browserShaper) open() {
	document := js.Global().Get("document")
	canvas := document.Call("createElement", "canvas")
	b.context = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	b.context.Call("getImageData", 0, 0, 1, 1)

	// With the embedded font first, the rest of a line looks as it does everywhere else.
	face := js.Global().Get("FontFace").New("Ringout", jscall.Uint8Array(fontFile), map[string]any{"weight": "bold"})
	document.Get("fonts").Call("add", face)
}

func fallbackShaper([]rune) shaper { return pageShaper() }

// receiveFonts has nothing to wait for: the browser's fonts are there at once.
func receiveFonts() bool { return false }

func (b browserShaper) setFont(size float64) {
	b.context.Set("font", fmt.Sprintf("bold %gpx Ringout, sans-serif", size))
}

func (b browserShaper) advance(s string, size float64) float64 {
	b.setFont(size)
	return b.context.Call("measureText", s).Get("width").Float()
}

func (b browserShaper) glyphs(s string, size float64) iter.Seq[shapedGlyph] {
	b.setFont(size)
	metrics := b.context.Call("measureText", s)
	reach := func(side string) float64 { return metrics.Get("actualBoundingBox" + side).Float() }
	ink := geom.Bound(geom.V(-reach("Left"), -reach("Ascent")), geom.V(reach("Right"), reach("Descent")))
	box := covering(ink.Grow(1))
	img := image.NewNRGBA(image.Rect(0, 0, min(box.Dx(), maxLineSide), min(box.Dy(), maxLineSide)))

	// Resizing clears the canvas, and its settings too.
	b.context.Get("canvas").Set("width", img.Rect.Dx())
	b.context.Get("canvas").Set("height", img.Rect.Dy())
	b.setFont(size)
	b.context.Set("fillStyle", "white")
	b.context.Call("fillText", s, -box.Min.X, -box.Min.Y)
	js.CopyBytesToGo(img.Pix, b.context.Call("getImageData", 0, 0, img.Rect.Dx(), img.Rect.Dy()).Get("data"))
	source := glyphSource{rasterise: func() *ebiten.Image { return ebiten.NewImageFromImage(img) }, offset: box.Min}
	return slices.Values([]shapedGlyph{{key: glyphKey{cluster: s, size: size, ink: box.Size()}, source: source}})
}
