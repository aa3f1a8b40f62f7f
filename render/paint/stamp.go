package paint

import "image"

// stamps holds the letters and panel corners made so far, which are drawn pixel
// for pixel. It starts afresh once a window's many sizes have filled it.
var stamps struct {
	atlas Atlas
	made  map[stampKey]*patch
}

const mostStampPages = 8

// stampKey names a letter, or with none a panel's corners. Lengths are in pixels.
type stampKey struct {
	letter rune
	size   int32
	shift  int32 // of a letter, in subpixels
	stroke int32 // of a border
}

func stamp(key stampKey, raster func(stampKey) *image.RGBA) *patch {
	if p, ok := stamps.made[key]; ok {
		return p
	}
	if stamps.made == nil || stamps.atlas.pages > mostStampPages {
		stamps.atlas, stamps.made = Atlas{}, map[stampKey]*patch{}
	}
	p := stamps.atlas.add(raster(key), 1)
	stamps.made[key] = &p
	return &p
}
