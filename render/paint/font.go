package paint

import (
	_ "embed"
	"image"
	"iter"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

//go:embed font/Comfortaa-Bold.ttf
var fontFile []byte

const (
	measuredSize = 1000 // pixels; widths scale from this size
	capHeight    = 0.78 // of the size
	notdef       = 0    // the glyph that every font shows for what it lacks
)

// shaper lays out one line of text at a size in pixels.
type shaper interface {
	advance(s string, size float64) float64
	glyphs(s string, size float64) iter.Seq[glyphImage]
}

// glyphImage is part of a line as pixels.
type glyphImage struct {
	image    *ebiten.Image
	at       image.Point // from the start of the baseline
	coloured bool        // an emoji, which takes no tint
}

// typeface is a shaper made of package text's face for each size.
type typeface func(size float64) text.Face

// shaperFor picks the fonts of a line. The platform is asked only for what the embedded font lacks.
func shaperFor(s string) shaper {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return embeddedFont()
	}
	if missing := missingRunes(s); len(missing) > 0 {
		return fallbackShaper(missing)
	}
	return embeddedFont()
}

func (face typeface) advance(s string, size float64) float64 {
	return text.AdvanceAt(s, len(s), face(size))
}

// glyphs rasterises each only when it is reached.
func (face typeface) glyphs(s string, size float64) iter.Seq[glyphImage] {
	return func(yield func(glyphImage) bool) {
		for _, g := range text.AppendLazyGlyphs(nil, s, face(size), nil) {
			img, baseline := g.Image(), image.Pt(0, int(math.Floor(g.OriginY)))
			if img != nil && !yield(glyphImage{img, g.ImageBounds.Min.Sub(baseline), g.Colored()}) {
				return
			}
		}
	}
}

// must is for the embedded font and shaders, which only a broken build fails to read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
