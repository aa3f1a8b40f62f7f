package phys

import "ringout/sim/fixed"

// Filter says what a cast may hit. The zero Filter hits everything solid.
type Filter struct {
	Skip      [2]uint64 // bit i: ignore body i
	NoDynamic bool      // hit statics and kinematic bodies only
	OneWay    bool      // hit one-way statics too, from above only
	// Inside makes a start inside a shape a hit at Fraction 0, on its nearest
	// surface. Without it, and for one-way statics, such a shape is ignored.
	Inside bool
}

// Hit is where a cast met a surface.
type Hit struct {
	Point, Normal fixed.Vec
	Fraction      fixed.Num // of the way along the cast
	Collider      Collider
}

// upward is the least Y of a normal that counts as the top of something: a slope of 60°.
const upward = fixed.Half

// ray is a cast under way.
type ray struct {
	from, path fixed.Vec
	bounds     fixed.Rect
	oneWay     bool
	inside     bool
	best       Hit // its Fraction is above one until something is hit
}

// Cast finds the first static on the way from one point to another.
func (sp *Space) Cast(from, to fixed.Vec, f Filter) (Hit, bool) {
	var r ray
	r.aim(from, to, &f)
	sp.sieve.each(r.bounds, 0, func(i int) { r.try(&sp.statics[i]) })
	return r.result()
}

// Cast finds the first static or body on the way from one point to another,
// with the bodies where the last Step or Index left them.
func (s *Solver) Cast(from, to fixed.Vec, f Filter) (Hit, bool) {
	var r ray
	r.aim(from, to, &f)
	s.space.sieve.each(r.bounds, 0, func(i int) { r.try(&s.space.statics[i]) })
	first := 0
	if f.NoDynamic {
		first = s.dynamic
	}
	s.sieve.each(r.bounds, first, func(i int) {
		body := &s.movers[i].solid
		if slot := uint(body.collider); slot >= 128 || f.Skip[slot>>6]>>(slot&63)&1 == 0 {
			r.try(body)
		}
	})
	return r.result()
}

func (r *ray) aim(from, to fixed.Vec, f *Filter) {
	r.from, r.path, r.bounds = from, to.Sub(from), span(from, to)
	r.oneWay, r.inside = f.OneWay, f.Inside
	r.best.Fraction = fixed.One + 1
}

func (r *ray) result() (Hit, bool) {
	if r.best.Fraction > fixed.One {
		return Hit{}, false
	}
	return r.best, true
}

func (r *ray) try(s *solid) {
	if !meet(r.bounds, s.bounds) || s.oneWay && !r.oneWay {
		return
	}
	if s.bounds.Contains(r.from) {
		// A start on the surface is outside, so that no chain of casts slips through it.
		if normal, distance := s.away(r.from); distance < -hair {
			if r.inside && !s.oneWay {
				r.best = Hit{r.from.Sub(normal.Scale(distance)), normal, 0, s.collider}
			}
			return
		}
	}
	r.enterFaces(s)
	if s.radius > 0 {
		for i := range s.faces[:s.count] {
			r.enterDisc(s, s.faces[i].point)
		}
	}
}

// enterFaces tries each face that looks at the ray. Faces are a hair longer
// than their edges, which seals the seams between pieces.
func (r *ray) enterFaces(s *solid) {
	size := r.path.X.Abs() + r.path.Y.Abs()
	seal := wide(size * (hair / 16))
	for i := range s.faces[:s.count] {
		f := &s.faces[i]
		closing := -dot(f.normal, r.path).floor()
		if closing <= 0 {
			continue
		}
		origin := r.from
		if s.radius > 0 {
			origin = origin.Sub(f.normal.Scale(s.radius))
		}
		p, q, height := f.point.Sub(origin), s.end(i).Sub(origin), f.above(origin)
		if cross(r.path, p) < -seal || cross(r.path, q) > seal || height < -widen(2*hair) {
			continue
		}
		fraction := fixed.Num(max(height, 0)) / closing
		if closing < size/16 {
			// Where a grazing ray crosses is uncertain, but it is not before the face begins.
			fraction = max(fraction, fixed.Num(min(dot(r.path, p), dot(r.path, q)))/(dot(r.path, r.path).floor()+1))
		}
		r.offer(s, fraction, f.normal)
	}
}

func (r *ray) enterDisc(s *solid, centre fixed.Vec) {
	arm := centre.Sub(r.from)
	if dot(arm, r.path) <= 0 {
		return
	}
	length := r.path.Len()
	aside := fixed.Num(cross(r.path, arm)) / length
	if aside.Abs() > s.radius {
		return
	}
	ahead := fixed.Num(dot(r.path, arm))/length - (s.radius - aside).Mul(s.radius+aside).Sqrt()
	if ahead > length {
		return
	}
	fraction := max(ahead, 0) << fixed.Shift / length
	if fraction <= r.best.Fraction {
		normal, _ := direction(r.path.Scale(fraction).Sub(arm))
		r.offer(s, fraction, normal)
	}
}

// offer keeps the nearer hit, or of two as near the one that faces up.
func (r *ray) offer(s *solid, fraction fixed.Num, normal fixed.Vec) {
	best := &r.best
	better := fraction < best.Fraction || fraction == best.Fraction && fraction > 0 && normal.Y > best.Normal.Y
	if better && (!s.oneWay || normal.Y >= upward) {
		*best = Hit{r.from.Add(r.path.Scale(fraction)), normal, fraction, s.collider}
	}
}
