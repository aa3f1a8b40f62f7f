package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// What breaks falls as pieces: bodies that last a moment, in a ring of slots after the map's own.
const (
	MaxPieces       = 48
	PieceTime Ticks = 90

	mostPiecesEach = 12
	pieceSide      = fixed.One * 5 / 4 // no piece shorter than this is cut again
	pieceScale     = fixed.One * 7 / 8 // so that pieces fall out of the gap that they filled
	pieceBurst     = 2 * fixed.One     // their speed away from the middle
	pieceSpin      = 3 * fixed.One
	pieceFriction  = fixed.One / 4
	mostPieceMass  = 4 * fixed.One
)

// piece is a part of a feature, cut when the match is made.
type piece struct {
	of     Feature
	shape  phys.Shape
	offset fixed.Vec // of its centre, in the frame of a machine or body, or else in the world
	model  phys.ModelID
}

func (p *piece) physics() phys.Model {
	return phys.Model{
		Shape: p.shape, Motion: phys.Dynamic, Friction: pieceFriction,
		Mass: p.shape.Area().Clamp(fixed.Half, mostPieceMass),
	}
}

// cutPieces cuts up all that can break. Their models follow on from s.shapes.
func (s *Sim) cutPieces() {
	for _, ft := range s.breakables {
		if !ft.Breaks() || ft.Kind == JointFeature {
			continue
		}
		var polygons [][]fixed.Vec
		for i := range ft.statics {
			polygons = append(polygons, polygonOf(&ft.statics[i].Shape, ft.statics[i].Pos))
		}
		switch ft.Kind {
		case MachineFeature:
			polygons = append(polygons, polygonOf(&s.shapes[s.machineModel(ft.Index)], fixed.Vec{}))
		case BodyFeature:
			polygons = append(polygons, polygonOf(&s.shapes[s.mapBodyModel(ft.Index)], fixed.Vec{}))
		}
		for _, polygon := range shatter(polygons[:min(len(polygons), mostPiecesEach)]) {
			if p, ok := newPiece(polygon); ok {
				p.of, p.model = ft.Feature, phys.ModelID(len(s.shapes)+len(s.pieces))
				ft.pieces, s.pieces = append(ft.pieces, p), append(s.pieces, p)
			}
		}
	}
}

// newPiece refuses a polygon that is too large or too thin to be a body.
func newPiece(polygon []fixed.Vec) (p piece, ok bool) {
	bounds := fixed.BoundsOf(polygon)
	if !bounds.Size().Within(2 * phys.MaxBodyRadius) {
		return p, false
	}
	for i := range polygon {
		polygon[i] = polygon[i].Sub(bounds.Centre()).Scale(pieceScale)
	}
	shape, err := phys.Polygon(polygon)
	if err != nil {
		return p, false
	}
	p.shape, p.offset = shape.Centred()
	p.offset = p.offset.Add(bounds.Centre())
	model := p.physics()
	return p, model.Check() == nil
}

// polygonOf is a shape's corners about a point. A circle becomes an octagon.
func polygonOf(shape *phys.Shape, at fixed.Vec) (polygon []fixed.Vec) {
	if len(shape.Points()) == 1 {
		for i := range fixed.Angle(phys.MaxVertices) {
			polygon = append(polygon, at.Add((i * (fixed.QuarterTurn / 2)).Dir().Scale(shape.Radius)))
		}
		return polygon
	}
	for _, p := range shape.Points() {
		polygon = append(polygon, at.Add(p))
	}
	return polygon
}

// shatter halves the longest of some convex polygons, by a slanted cut, until they are short or many.
func shatter(polygons [][]fixed.Vec) [][]fixed.Vec {
	for len(polygons) < mostPiecesEach {
		longest, length := 0, fixed.Num(0)
		for i, polygon := range polygons {
			if size := fixed.BoundsOf(polygon).Size(); max(size.X, size.Y) > length {
				longest, length = i, max(size.X, size.Y)
			}
		}
		if length < pieceSide && len(polygons) > 1 || length < pieceSide/2 {
			break
		}
		polygon := polygons[longest]
		bounds := fixed.BoundsOf(polygon)
		slant := fixed.One / 3 * fixed.Num(len(polygons)%2*2-1)
		normal := fixed.V(fixed.One, slant)
		if size := bounds.Size(); size.Y > size.X {
			normal = normal.Perp()
		}
		polygons[longest] = clip(nil, polygon, bounds.Centre(), normal)
		polygons = append(polygons, clip(nil, polygon, bounds.Centre(), normal.Neg()))
	}
	return polygons
}

// clip appends the part of a convex polygon that is behind a line (Sutherland-Hodgman).
func clip(into, polygon []fixed.Vec, through, normal fixed.Vec) []fixed.Vec {
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		from, to := p.Sub(through).Dot(normal), q.Sub(through).Dot(normal)
		switch {
		case from <= 0 && to <= 0:
			into = append(into, p)
		case from <= 0:
			into = append(into, p, p.Lerp(q, from.Div(from-to)))
		case to <= 0:
			into = append(into, q.Lerp(p, to.Div(to-from))) // from the same end, so that a mirror rounds alike
		}
	}
	return into
}

// scatterPieces puts a feature's pieces in its place, over the oldest that there are.
func scatterPieces(f *Frame, ft *feature, by PlayerID) {
	whole := phys.Body{Rot: upright()}
	if ft.Kind != SolidFeature {
		whole = f.Bodies[ft.Target()]
	}
	middle := f.areaOf(ft).Centre()
	for i := range ft.pieces {
		t := f.firstPiece() + Target(f.NextPiece)
		f.NextPiece = (f.NextPiece + 1) % MaxPieces
		at := whole.ToWorld(ft.pieces[i].offset)
		away, _ := at.Sub(middle).Unit()
		addMapBody(f, t, phys.Body{
			Pos: at, Rot: whole.Rot, Vel: limitSpeed(whole.Vel.Add(away.Scale(pieceBurst))),
			Spin: f.Rand.Between(-pieceSpin, pieceSpin), Model: ft.pieces[i].model, Flags: phys.Live,
		})
		prop := f.Prop(t)
		prop.Fuse = f.Tick.After(PieceTime)
		if by != Nobody {
			prop.Credit = f.credit(Cause{By: by, DamageType: ByCollapse})
		}
	}
}

func (s *Sim) firstPiece() Target { return FirstMapBody + Target(len(s.content.Map.Bodies)) }

// pieceOf is the place in s.pieces of a body in a piece's slot.
func (s *Sim) pieceOf(b *phys.Body) int {
	return int(b.Model) - int(s.mapBodyModel(len(s.content.Map.Bodies)))
}
