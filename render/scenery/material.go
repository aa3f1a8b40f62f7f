package scenery

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
	"ringout/sim/fixed"
)

// material is what a block seems made of. It says what the block will do, so it changes little with the theme.
type material struct {
	light, face, shade paint.Colour
	pattern            func(f *facing) // nil for none
}

var (
	wood   = material{hex(0xF2BC7C), hex(0xCE8B4E), hex(0x93562F), addGrain}
	metal  = material{hex(0xC9D2EC), hex(0x828CB4), hex(0x4E5580), addRivets}
	ice    = material{hex(0xFFFFFF), hex(0xBDF4FF), hex(0x62BFEA), addSheen}
	sand   = material{hex(0xFFEBB0), hex(0xE9C27A), hex(0x9C6B43), addRubble}
	rubber = material{hex(0x6A6896), hex(0x45426C), hex(0x2B2848), nil}
	barbed = material{hex(0xF0707C), hex(0x9E3350), hex(0x58203F), addRivets}
)

// stone takes a little of the ground's colour, and stays paler than any ground.
func stone(t *theme) material {
	tint := func(c uint32) paint.Colour { return hex(c).Mix(t.slab, 0.2) }
	return material{tint(0xFFF8F0), tint(0xCFC6CC), tint(0x7D7392), addBricks}
}

// materialOf is what a surface must look like, if it is any but ordinary.
func materialOf(s sim.Surface) (material, bool) {
	switch {
	case s.Damage > 0:
		return barbed, true
	case s.Belt != 0 || s.Spring > 0:
		return rubber, true
	case s.Icy():
		return ice, true
	case s.Crumble > 0:
		return sand, true
	}
	return material{}, false
}

func bodyMaterial(t *theme, b *sim.MapBody) material {
	if m, special := materialOf(b.Surface); special {
		return m
	}
	const plankRatio = 2.5
	size := fixed.BoundsOf(b.Outline.Points).Size()
	long := max(size.X, size.Y).Float() >= plankRatio*min(size.X, size.Y).Float()
	switch auto := b.Look == "auto"; {
	case b.Look == "metal", auto && b.Round():
		return metal
	case b.Look == "wood", auto && long:
		return wood
	}
	return stone(t)
}

// shape is a block's outline, counter-clockwise, and its convex parts.
type shape struct {
	outline []geom.Vec
	parts   [][]geom.Vec
	box     geom.Rect
	radius  float64 // of a circle
}

func polygonShape(outline []geom.Vec, parts ...[]geom.Vec) shape {
	if len(parts) == 0 {
		parts = append(parts, outline)
	}
	return shape{outline: outline, parts: parts, box: geom.Bound(outline...)}
}

func outlineShape(o sim.Outline) shape {
	if len(o.Points) != 1 {
		return polygonShape(geom.Points(o.Points))
	}
	radius := o.Radius.Float()
	s := polygonShape(geom.Circle(geom.Of(o.Points[0]), radius, min(16+int(radius*10), 64)))
	s.radius = radius
	return s
}

// edges lists the sides with the air on their left, as a terrain's boundary has it.
func (s *shape) edges() (edges []edge) {
	for i, p := range s.outline {
		edges = append(edges, edge{s.outline[(i+1)%len(s.outline)], p})
	}
	return edges
}

func (s *shape) thickness() float64 { return min(s.box.W(), s.box.H()) }

// facing paints a material over a shape.
type facing struct {
	shape
	material
	mesh *paint.Mesh
	seed int
}

// maxCells is the most bricks or boards in one block. A larger block has larger ones.
const maxCells = 240

func (f *facing) noise(a, b int) float64 { return geom.Noise(a+31*f.seed, b+17*f.seed) }

// fill paints the share of a convex polygon that is within the shape.
func (f *facing) fill(polygon []geom.Vec, c paint.Colour) {
	for _, part := range f.parts {
		f.mesh.Convex(geom.Clip(polygon, part), c)
	}
}

// line paints the share of a line that is within the shape.
func (f *facing) line(a, b geom.Vec, width float64, c paint.Colour) {
	for _, part := range f.parts {
		if from, to := geom.Span(a, b, part); from < to {
			f.mesh.Stroke(a.Lerp(b, from), a.Lerp(b, to), width, c)
		}
	}
}

func (f *facing) paint() {
	low := f.face.Mix(f.shade, 0.45)
	for _, part := range f.parts {
		f.mesh.Tile(part, func(p geom.Vec) paint.Colour {
			return low.Mix(f.face, geom.Ramp(p.Y, f.box.Min.Y, f.box.Max.Y))
		})
	}
	if f.pattern != nil {
		f.pattern(f)
	}
	f.addBevel()
	width := min(outline, 0.03+f.thickness()/6)
	for _, e := range f.edges() {
		f.mesh.Stroke(e.from, e.to, width, paint.Ink)
	}
}

// addBevel lights the sides that face up, and shades those that face down.
func (f *facing) addBevel() {
	width := min(0.09, f.thickness()/5)
	for _, e := range f.edges() {
		n := e.normal()
		if math.Abs(n.Y) < 0.3 {
			continue
		}
		c, inset := f.light, n.Scale(-1.1*width)
		if n.Y < 0 {
			c = f.shade
		}
		f.line(e.from.Add(inset), e.to.Add(inset), width, c)
	}
}

// lengthwise is a frame at the middle of the box whose x runs the long way, and the box's half size in it.
func (f *facing) lengthwise() (geom.Transform, geom.Vec) {
	in, half := geom.At(f.box.Centre(), 1), f.box.Size().Scale(0.5)
	if half.Y > half.X {
		return in.Turn(math.Pi / 2), geom.V(half.Y, half.X)
	}
	return in, half
}

// addGrain cuts wood into boards with nailed ends, or gives a log its rings.
func addGrain(f *facing) {
	if f.radius > 0 {
		for _, share := range [...]float64{0.7, 0.4} {
			ring := polygonShape(geom.Circle(f.box.Centre(), f.radius*share, 16))
			for _, e := range ring.edges() {
				f.mesh.Stroke(e.from, e.to, 0.05, f.shade.Fade(0.7))
			}
		}
		f.line(f.box.Centre(), f.box.At(1, 0.6), 0.06, f.shade)
		return
	}
	in, half := f.lengthwise()
	boards := min(math.Ceil(half.Y/0.4), 16)
	for i := range int(boards) {
		y, width := half.Y*(2*float64(i)/boards-1), 2*half.Y/boards
		if i > 0 {
			f.line(in.Point(geom.V(-half.X, y)), in.Point(geom.V(half.X, y)), 0.06, f.shade)
		}
		for k := range int(min(half.X/1.2+0.5, 12)) {
			at := geom.V(half.X*(1.7*f.noise(i, k)-0.85), y+width*(0.3+0.3*f.noise(k, i+40)))
			reach := geom.V(min(0.5, half.X/3), 0)
			f.line(in.Point(at.Sub(reach)), in.Point(at.Add(reach)), 0.035, f.shade.Fade(0.55))
		}
		for _, side := range [...]float64{-1, 1} {
			if half.X > 0.9 {
				f.fill(geom.Circle(in.Point(geom.V(side*(half.X-0.3), y+width/2)), 0.05, 6), paint.Ink.Fade(0.7))
			}
		}
	}
}

// addRivets rivets a plate's corners, or a ball's rim, which shows it turn.
func addRivets(f *facing) {
	rivet := func(at geom.Vec, size float64) {
		f.fill(geom.Circle(at.Sub(geom.V(0, size/3)), size*1.2, 8), f.shade)
		f.fill(geom.Circle(at, size, 8), f.light)
	}
	if centre := f.box.Centre(); f.radius > 0 {
		f.mesh.Disc(centre, f.radius*0.52, f.shade)
		f.mesh.Disc(centre, f.radius*0.42, f.face)
		for _, at := range geom.Circle(centre, f.radius*0.72, 6) {
			rivet(at, min(f.radius*0.08, 0.14))
		}
		return
	}
	in, half := f.lengthwise()
	inset := min(0.28, half.Y)
	panels := min(math.Ceil(half.X/1.2), 40)
	for i := range int(panels) {
		from, to := half.X*(2*float64(i)/panels-1), half.X*(2*float64(i+1)/panels-1)
		if i > 0 {
			f.line(in.Point(geom.V(from, -half.Y)), in.Point(geom.V(from, half.Y)), 0.06, f.shade)
		}
		for _, at := range (geom.Rect{Min: geom.V(from, -half.Y), Max: geom.V(to, half.Y)}).Grow(-inset).Corners() {
			rivet(in.Point(at), 0.055)
		}
	}
}

// eachBrick visits the bricks of a running bond, of about a size, that fill the box.
func (f *facing) eachBrick(size geom.Vec, visit func(brick geom.Rect, col, row int)) {
	size = size.Scale(max(1, math.Sqrt(f.box.W()*f.box.H()/(size.X*size.Y*maxCells))))
	cols := geom.Clamp(math.Round(f.box.W()/size.X), 1, maxCells)
	rows := geom.Clamp(math.Round(f.box.H()/size.Y), 1, maxCells)
	size = geom.V(f.box.W()/cols, f.box.H()/rows)
	for row := range int(rows) {
		for col := range int(cols) + row%2 {
			corner := geom.V((float64(col)-0.5*float64(row%2))*size.X, float64(row)*size.Y).Add(f.box.Min)
			visit(geom.R(corner.X, corner.Y, size.X, size.Y), col, row)
		}
	}
}

func addBricks(f *facing) {
	f.eachBrick(geom.V(1.1, 0.7), func(brick geom.Rect, col, row int) {
		corners := brick.Corners()
		f.fill(corners[:], f.light.Mix(f.shade, f.noise(col, row)).Fade(0.3))
		f.line(brick.At(0, 0), brick.At(1, 0), 0.05, f.shade)
		f.line(brick.At(0, 0), brick.At(0, 1), 0.05, f.shade)
		chip := brick.At(0.2+0.5*f.noise(row, col+9), 0.3+0.3*f.noise(row+5, col))
		f.line(chip, chip.Add(geom.V(0.14, 0)), 0.05, f.shade.Fade(0.45))
	})
}

// addRubble is loose stones with dark gaps, which do not look as if they would hold.
func addRubble(f *facing) {
	whole := f.box.Corners()
	f.fill(whole[:], f.shade.Mix(paint.Ink, 0.35))
	f.eachBrick(geom.V(0.7, 0.55), func(brick geom.Rect, col, row int) {
		const rounding = 0.12
		core := geom.Around(geom.Vec{}, brick.Size().Scale(0.5)).Grow(-min(rounding+0.04, brick.H()/2.5)).Corners()
		tilted := geom.At(brick.Centre(), 1).Turn(0.4 * (f.noise(col, row) - 0.5))
		f.fill(geom.Rounded(tilted.Points(core[:]), rounding), f.face.Mix(f.light, 0.7*f.noise(row, col+3)))
	})
}

// addSheen slants pairs of bright streaks across ice.
func addSheen(f *facing) {
	slant, pitch := geom.V(f.box.H()*0.6, f.box.H()), max(2.3, (f.box.W()+f.box.H())/60)
	for i := 0; float64(i)*pitch < f.box.W()+slant.X; i++ {
		foot := geom.V(f.box.Min.X-slant.X+(float64(i)+0.2+0.4*f.noise(i, 0))*pitch, f.box.Min.Y)
		for _, streak := range [...]struct{ offset, width float64 }{{0, 0.36}, {0.52, 0.12}} {
			a, b := foot.Add(geom.V(streak.offset, 0)), foot.Add(geom.V(streak.offset+streak.width, 0))
			f.fill([]geom.Vec{a, b, b.Add(slant), a.Add(slant)}, paint.White.Fade(0.5))
		}
	}
}
