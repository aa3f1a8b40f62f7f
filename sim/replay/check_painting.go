package replay

import (
	"image"

	"ringout/sim"
	"ringout/sim/fixed"
)

// validPainting checks every index and size. Whether a frame is within its picture is
// not known until that is linked.
func validPainting(m *sim.Map) bool {
	const (
		mostLayers = 256
		mostSide   = 1 << 13 // pixels
		reach      = 1 << 14 * fixed.One
	)
	p, near := &m.Painting, within(reach)
	frame := func(f sim.TileFrame) bool {
		return !f.Area.Empty() && f.Area.In(image.Rect(0, 0, mostSide, mostSide)) && f.Milliseconds >= 0
	}
	stamp := func(s sim.Stamp) bool {
		return s.Tile >= 0 && s.Tile < len(p.Tiles) && all([]fixed.Vec{s.Corner, s.Across, s.Down}, near) &&
			(s.Of == sim.Feature{} || hasFeature(m, s.Of))
	}
	brush := func(s sim.Stamp) bool {
		return stamp(s) && all([]fixed.Vec{s.Corner, s.Across, s.Down}, within(3*sim.MaxBrushSide*fixed.One))
	}
	layer := func(l sim.Layer) bool {
		return l.Depth <= sim.OverBrawlers && l.Parallax.Within(sim.MaxParallax*fixed.One) && near(l.Corner) &&
			all(l.Stamps, stamp) && validCells(&l, len(p.Brushes)) && (!l.RepeatX && !l.RepeatY || len(l.Stamps) == 1)
	}
	return all(p.Tiles, func(t sim.Tile) bool { return len(t) > 0 && all(t, frame) }) &&
		p.TilePixels() <= sim.MaxTilePixels && all(p.Brushes, brush) && near(p.ParallaxOrigin) &&
		len(p.Layers) <= mostLayers && all(p.Layers, layer)
}

func validCells(l *sim.Layer, brushes int) bool {
	for i := range l.Cells.Len() {
		if l.Cells.Brush(i) >= brushes {
			return false
		}
	}
	return l.Cells.Len() == 0 || l.Columns > 0 && l.Cells.Len()%l.Columns == 0
}
