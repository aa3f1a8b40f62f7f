package assets

import (
	"cmp"
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
)

// These bound the work of making ground of a map's tiles.
const (
	// MaxTileParts is its pieces before they are merged. A run of equal square tiles is one.
	MaxTileParts = 1 << 17
	// MaxTileCorners is those of its tiles' shapes, counting a tile once for each layer or object that has it.
	MaxTileCorners = 1 << 16
)

// groundKind is what tiles must have in common to merge.
type groundKind struct {
	oneWay, painted bool
	surface         sim.Surface
}

// groundPart is a convex piece of a tile's ground, in grid space.
type groundPart struct {
	groundKind
	corners []fixed.Vec
}

// groundOf is the ground that a placed tile makes, given the class and properties that it has itself.
func (b *mapBuilder) groundOf(p placement, className string, given tiled.Properties, at Place) (parts []groundPart) {
	hasClass := func(o tiled.Object) bool { return o.Class != "" }
	if !isGround(className) && !slices.ContainsFunc(p.Tile.Shapes, hasClass) || b.tileCorners > MaxTileCorners {
		return nil
	}
	for _, shape := range p.shapes() {
		b.tileCorners += len(shape.corners)
		if b.tileCorners > MaxTileCorners {
			b.found.add(b.file, "the tiles' collision shapes have more than %d corners", MaxTileCorners)
			return nil
		}
		name := cmp.Or(shape.Class, className)
		if !isGround(name) {
			continue
		}
		own := readProperties[surfaceProperties](b, propertiesFor(name, given, shape.Properties), at)
		kind := groundKind{oneWay: name == platformClass, surface: own.surface()}
		if slices.ContainsFunc(shape.corners, func(v fixed.Vec) bool { return !inReach(v) }) {
			b.found.add(at, "its ground reaches more than %d tiles", MaxReach)
			continue
		}
		_, convex, err := splitPolygon(shape.corners)
		if err != nil {
			b.found.add(at, "collision shape %d: %v", shape.ID, err)
		}
		for _, corners := range convex {
			parts = append(parts, groundPart{kind, corners})
		}
	}
	return parts
}

// isPainted reports whether ground needs no look of the theme's: it has its tile's, or it
// is hidden on a map whose tiles show where the ground is.
func (b *mapBuilder) isPainted(drawn, hidden bool, surface sim.Surface) bool {
	return drawn || hidden && b.showsTiles && !surface.Breaks()
}

// addParts adds one solid of some parts in grid space, which toWorld turns over.
func (b *mapBuilder) addParts(kind groundKind, parts [][]fixed.Vec, toWorld func(fixed.Vec) fixed.Vec, at Place) {
	solid := sim.Solid{OneWay: kind.oneWay, Painted: kind.painted, Surface: kind.surface}
	for _, part := range parts {
		corners := make([]fixed.Vec, len(part))
		for i, p := range part {
			corners[i] = toWorld(p)
		}
		outline, convex, ok := b.polygon(object{at: at, outline: corners})
		if !ok {
			return
		}
		solid.Outline, solid.Parts = outline, append(solid.Parts, convex...)
	}
	if len(parts) > 1 {
		solid.Outline = boxCorners(fixed.BoundsOf(slices.Concat(solid.Parts...)))
	}
	if slices.ContainsFunc(solid.Outline, func(p fixed.Vec) bool { return !inReach(p) }) {
		b.found.add(at, "its ground reaches more than %d tiles from the map's centre", MaxReach)
		return
	}
	if kind.surface.Breaks() {
		b.countBreakable(object{at: at})
	}
	b.Solids = append(b.Solids, solid)
}

// addBreakable makes one solid of all of a tile's ground, so that it breaks as one. It gives that solid.
func (b *mapBuilder) addBreakable(parts []groundPart, toWorld func(fixed.Vec) fixed.Vec, at Place) sim.Feature {
	var all [][]fixed.Vec
	for _, part := range parts {
		all = append(all, part.corners)
	}
	index := len(b.Solids)
	b.addParts(parts[slices.IndexFunc(parts, groundPart.breaks)].groundKind, all, toWorld, at)
	return sim.Feature{Kind: sim.SolidFeature, Index: index}
}

func (p groundPart) breaks() bool { return p.surface.Breaks() }

// layerGround gathers the ground of one tile layer.
type layerGround struct {
	*mapBuilder
	columns int
	kinds   []groundKind
	indices map[groundKind]int // in kinds
	mergers []*merger          // by kind
	whole   []int              // by cell: one more than the kind of ground that fills it
}

// addRun takes the ground of some equal cells side by side.
func (g *layerGround) addRun(parts []groundPart, first, count int) {
	side := g.cellSide()
	corner := fixed.V(fixed.Num(first%g.columns)*side, fixed.Num(first/g.columns)*side)
	for _, part := range parts {
		kind, corners, copies := g.kind(part.groundKind), part.corners, count
		if box, ok := asBox(corners); ok && box.Size().X == side {
			for i := first; box == (fixed.Rect{Max: fixed.V(side, side)}) && i < first+count; i++ {
				g.whole[i] = kind + 1
			}
			box.Max.X += fixed.Num(count-1) * side
			corners, copies = boxCorners(box), 1
		}
		g.tileParts += copies
		for n := range fixed.Num(copies) {
			moved := make([]fixed.Vec, len(corners))
			for i, p := range corners {
				moved[i] = p.Add(corner).Add(fixed.Vec{X: n * side})
			}
			g.mergers[kind].add(moved)
		}
		if g.tileParts > MaxTileParts {
			return
		}
	}
}

func (g *layerGround) kind(kind groundKind) int {
	if i, known := g.indices[kind]; known {
		return i
	}
	g.indices[kind] = len(g.kinds)
	g.kinds, g.mergers = append(g.kinds, kind), append(g.mergers, newMerger(!kind.oneWay))
	return len(g.kinds) - 1
}

func (g *layerGround) endRow() {
	for _, m := range g.mergers {
		m.endRow()
	}
}

func (g *layerGround) finish(toWorld func(fixed.Vec) fixed.Vec, at Place) {
	for i, kind := range g.kinds {
		for _, part := range g.mergers[i].finish(func(gap fixed.Rect) bool { return g.filled(gap, i) }) {
			g.addParts(kind, [][]fixed.Vec{part}, toWorld, at)
		}
	}
}

// filled reports whether every cell that an area reaches into is wholly one kind of ground.
func (g *layerGround) filled(area fixed.Rect, kind int) bool {
	side, rows := g.cellSide(), len(g.whole)/g.columns
	if min(area.Min.X, area.Min.Y) < 0 || area.Max.X > fixed.Num(g.columns)*side || area.Max.Y > fixed.Num(rows)*side {
		return false
	}
	for y := area.Min.Y / side; y*side < area.Max.Y; y++ {
		for x := area.Min.X / side; x*side < area.Max.X; x++ {
			if g.whole[int(y)*g.columns+int(x)] != kind+1 {
				return false
			}
		}
	}
	return true
}
