package paint

// The cache starts afresh once a window's many sizes, or text that keeps changing, have filled it.
const (
	maxCachePages = 8
	maxCacheLines = 4096
)

// pixelCache holds what is drawn pixel for pixel: glyphs and panels' corners.
// They share an atlas, so that a panel and its label take one draw call.
type pixelCache struct {
	atlas   Atlas
	corners map[cornerKey]region
	glyphs  map[glyphKey]glyph
	lines   map[lineKey]line
}

var pixels = newPixelCache()

func newPixelCache() *pixelCache {
	return &pixelCache{
		corners: map[cornerKey]region{},
		glyphs:  map[glyphKey]glyph{},
		lines:   map[lineKey]line{},
	}
}

// refreshCaches drops what is stale, and what has outgrown its limit.
func refreshCaches() {
	if receiveFonts() || len(pixels.lines) > maxCacheLines {
		clear(pixels.lines)
		clear(widths)
	}
	if pixels.atlas.pages > maxCachePages {
		pixels = newPixelCache()
	}
}
