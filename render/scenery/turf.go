package scenery

import (
	"math"
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
)

// layTurf covers whatever can be stood on, never deeper than the rock beneath.
func (m mason) layTurf() {
	ends := map[geom.Vec]int{} // how many stretches of ground meet at a point
	for _, e := range m.coast {
		if e.normal().Y >= steepest {
			ends[e.from]++
			ends[e.to]++
		}
	}
	step := max(0.1875, m.length/mostSamples)
	for _, e := range m.coast {
		if e.normal().Y < steepest {
			continue
		}
		var top []geom.Vec
		var depths []float64
		for x := e.to.X; ; x = max((math.Ceil(x/step-1e-6)-1)*step, e.from.X) {
			along := geom.Ramp(x, e.from.X, e.to.X)
			top = append(top, e.from.Lerp(e.to, along))
			depths = append(depths, m.rock(e.from.Lerp(e.to, geom.Lerp(0.0005, 0.9995, along)), geom.V(0, -1)))
			if x == e.from.X {
				break
			}
		}
		for _, c := range m.coats() {
			m.layCoat(top, depths, c)
			if ends[e.to] == 1 {
				m.layShoulder(e.to, 1, c)
			}
			if ends[e.from] == 1 {
				m.layShoulder(e.from, -1, c)
			}
		}
	}
}

// coat is one layer of turf.
type coat struct {
	reach  fringe
	colour paint.Colour
}

func (m mason) coats() [4]coat {
	even := func(depth float64) fringe { return func(float64) float64 { return depth } }
	t := m.theme
	return [...]coat{{even(slabDepth + 0.14), t.deep.Fade(0.55)}, {even(slabDepth), t.slab}, {t.fringe, t.turf}, {even(0.14), t.sheen}}
}

// layShoulder carries a coat on from where the ground ends to the steep slope beside it.
func (m mason) layShoulder(end geom.Vec, side float64, c coat) {
	below := func(share float64) geom.Vec { return end.Sub(geom.V(0, share*c.reach(end.X))) }
	out := func(from geom.Vec) geom.Vec { return from.Add(geom.V(side*m.rock(from, geom.V(side, 0)), 0)) }
	if width := out(below(1)).Sub(below(1)).Len(); width > 2*gap && width < 0.99 {
		corners := []geom.Vec{end, below(1), out(below(1)), out(below(0.5))}
		if side < 0 {
			slices.Reverse(corners)
		}
		m.mesh.Convex(corners, c.colour)
	}
}

// layCoat leaves out the points that lie in a straight line.
func (m mason) layCoat(top []geom.Vec, depths []float64, c coat) {
	hem := func(i int) geom.Vec { return top[i].Sub(geom.V(0, min(c.reach(top[i].X), depths[i]))) }
	var edge, base []geom.Vec
	for i := range top {
		if i == 0 || i == len(top)-1 || math.Abs(hem(i).Sub(hem(i-1)).Cross(hem(i+1).Sub(hem(i)))) > 1e-5 {
			edge, base = append(edge, hem(i)), append(base, top[i])
		}
	}
	m.mesh.Ribbon(edge, base, c.colour)
}
