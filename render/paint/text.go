package paint

import (
	"math"
	"sort"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

// Align is the share of a line's width that lies left of where it is put.
type Align float64

// The usual alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how a line of text is drawn. Lengths are in pixels.
type Style struct {
	Size     float64
	Colour   Colour
	Align    Align
	MaxWidth float64 // if set, a wider line is cut short with an ellipsis
	Outline  float64 // if set, the width of a dark edge, for text on a busy picture
}

// line is shaped text, kept so that drawing it again allocates nothing.
type line struct {
	width  float64
	glyphs []glyph
}

// glyph has its box about the start of its line's baseline.
type glyph struct {
	region
	coloured bool
}

type lineKey struct {
	text     string
	size     float64
	maxWidth float64 // zero for a line that fits
}

// widths are those of the lines measured so far, at size 1.
var widths = map[string]float64{}

// Width is how wide Text draws s at a size. It needs no display.
func Width(s string, size float64) float64 {
	width, known := widths[s]
	if !known {
		if len(widths) > maxCacheLines {
			clear(widths)
		}
		own := strings.Clone(s) // so that s does not escape, and a caller may build it on the stack
		shown := oneLine(own)
		width = shaperFor(shown).advance(shown, measuredSize) / measuredSize
		widths[own] = width
		baker.work += workPerLine + len(s)
	}
	return width * math.Round(size)
}

// oneLine turns line breaks and other control characters into spaces.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, s)
}

// Text draws one line in any script, with the middle of its capitals level with
// at, and gives its width.
func (c *Canvas) Text(s string, at geom.Vec, style Style) float64 {
	const roundingError = 0.01
	key := lineKey{text: s, size: math.Round(style.Size)}
	if key.size < 1 {
		return 0
	}
	if style.MaxWidth > 0 && Width(s, key.size) > style.MaxWidth+roundingError {
		key.maxWidth = max(math.Floor(style.MaxWidth), 1)
	}
	l, whole := pixels.line(key, c)
	if !whole {
		return Width(s, key.size)
	}
	origin := geom.V(at.X-l.width*float64(style.Align), at.Y+key.size*capHeight/2).Round()
	if style.Outline > 0 {
		c.outline(l, origin, max(math.Round(style.Outline), 1), float64(style.Colour.A))
	}
	for _, g := range l.glyphs {
		tint := style.Colour
		if g.coloured {
			tint = White.Fade(float64(tint.A))
		}
		c.copy(g.page, g.src, g.box.Move(origin), tint)
	}
	return l.width
}

// outline draws dark copies of a line in a ring around it.
func (c *Canvas) outline(l line, origin geom.Vec, radius, opacity float64) {
	const copies = 8
	ink := Ink.Fade(opacity * opacity * opacity) // the copies pile up
	for i := range copies {
		at := origin.Add(geom.Polar(2*math.Pi*float64(i)/copies, radius).Round())
		for _, g := range l.glyphs {
			c.copy(g.page, g.src, g.box.Move(at), ink)
		}
	}
}

// line gives up where a canvas defers the rest. The glyphs so far are kept for the next try.
func (p *pixelCache) line(key lineKey, c *Canvas) (l line, whole bool) {
	l, known := p.lines[key]
	if known || c.defers(spareFor(key.text)) {
		return l, known
	}
	baker.work += workPerLine + len(key.text)
	s := oneLine(key.text)
	if key.maxWidth > 0 {
		s = ellipsised(s, key.size, key.maxWidth)
	}
	l.width = Width(s, key.size)
	for g := range shaperFor(s).glyphs(s, key.size) {
		baked, known := p.glyphs[g.key]
		if !known {
			baked = p.bakeGlyph(g.source)
			p.glyphs[g.key] = baked
		}
		if !known && c.defers(spareFor(s)) {
			return l, false
		}
		if baked.page != nil {
			baked.box = baked.box.Move(geom.V(float64(g.origin.X), float64(g.origin.Y)))
			l.glyphs = append(l.glyphs, baked)
		}
	}
	p.lines[key] = l
	return l, true
}

// bakeGlyph gives a box about the glyph's own origin, and no page if it has no pixels.
func (p *pixelCache) bakeGlyph(from glyphSource) glyph {
	img := from.rasterise()
	if img == nil {
		return glyph{}
	}
	r := p.atlas.newRegion(img.Bounds().Add(from.offset))
	r.page.image.DrawImage(img, &ebiten.DrawImageOptions{GeoM: geoM(geom.At(r.src.Min, 1))})
	baker.work += workPerGlyph + img.Bounds().Dx()*img.Bounds().Dy()/pixelsPerWork
	return glyph{r, from.coloured}
}

// ellipsised is the longest start of s that fits with an ellipsis after it. No letter is parted from its accents.
func ellipsised(s string, size, maxWidth float64) string {
	const ellipsis = "…"
	cuts := []int{0}
	for i, r := range s {
		if i > 0 && !unicode.IsMark(r) {
			cuts = append(cuts, i)
		}
	}
	tooWide := sort.Search(len(cuts), func(i int) bool { return Width(s[:cuts[i]]+ellipsis, size) > maxWidth })
	return s[:cuts[max(tooWide-1, 0)]] + ellipsis
}
