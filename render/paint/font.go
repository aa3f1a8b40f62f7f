package paint

import (
	_ "embed"
	"image"
	"iter"
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/opentype"

	"ringout/render/geom"
)

//go:embed font/Comfortaa-Bold.ttf
var fontFile []byte

var embeddedFile = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(fontFile)) })

const (
	measuredSize = 1000 // pixels; widths scale from this size
	capHeight    = 0.78 // of the size
	notdef       = 0    // the glyph that every font shows for what it lacks
)

// shaper lays out one line of text at a size in pixels.
type shaper interface {
	advance(s string, size float64) float64
	glyphs(s string, size float64) iter.Seq[shapedGlyph]
}

// shapedGlyph is part of a line.
type shapedGlyph struct {
	key    glyphKey
	origin image.Point // from the start of the baseline
	source glyphSource
}

// glyphKey is the same for glyphs that can share their pixels.
type glyphKey struct {
	cluster string
	id      uint32 // in its font
	size    float64
	ink     image.Point // its size in pixels, which tells fonts apart
	phase   int         // of its place within a pixel
}

// glyphSource makes the pixels, which is slow. They lie at an offset from the glyph's origin.
type glyphSource struct {
	rasterise func() *ebiten.Image // gives nil for none
	offset    image.Point
	coloured  bool // an emoji, which takes no tint
}

// typeface is a shaper made of package text's face for each size.
type typeface func(size float64) text.Face

// shaperFor picks the fonts of a line. The platform is asked only for what the embedded font lacks.
func shaperFor(s string) shaper {
	if !strings.ContainsFunc(s, mayBeMissing) {
		return embeddedFont()
	}
	if missing := missingRunes(s); len(missing) > 0 {
		return fallbackShaper(missing)
	}
	return embeddedFont()
}

// mayBeMissing reports whether the embedded font has no glyph that stands for a rune alone.
func mayBeMissing(r rune) bool {
	if r >= ' ' && r <= '~' {
		return false
	}
	index, _ := embeddedFile().GlyphIndex(nil, r)
	return index == notdef || unicode.IsMark(r)
}

func (face typeface) advance(s string, size float64) float64 {
	return text.AdvanceAt(s, len(s), face(size))
}

// glyphs tells fewer subpixel positions apart than package text does, since each
// image that it makes slows down the making of the next.
func (face typeface) glyphs(s string, size float64) iter.Seq[shapedGlyph] {
	const stepsAnEm, maxPhases = 48, 4
	phases := geom.Clamp(math.Round(stepsAnEm/size), 1, maxPhases)
	return func(yield func(shapedGlyph) bool) {
		for _, g := range text.AppendLazyGlyphs(nil, s, face(size), nil) {
			if g.ImageBounds.Empty() {
				continue
			}
			x, y := g.OriginX+g.OriginOffsetX, g.OriginY+g.OriginOffsetY
			origin, baseline := image.Pt(int(math.Floor(x)), int(math.Floor(y))), image.Pt(0, int(math.Floor(g.OriginY)))
			cluster, phase := s[g.StartIndexInBytes:g.EndIndexInBytes], int((x-math.Floor(x))*phases)
			key := glyphKey{cluster, g.GID, size, g.ImageBounds.Size(), phase}
			source := glyphSource{g.Image, g.ImageBounds.Min.Sub(origin), g.Colored()}
			if !yield(shapedGlyph{key, origin.Sub(baseline), source}) {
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
