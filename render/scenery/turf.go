package scenery

import (
	"math"
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
)

// addTurf covers whatever can be stood on, never deeper than the rock beneath.
func (m groundBuilder) addTurf() {
	ends := map[geom.Vec]int{} // how many stretches of ground meet at a point
	for _, e := range m.boundary {
		if e.normal().Y >= minGroundNormal {
			ends[e.from]++
			ends[e.to]++
		}
	}
	step := max(0.1875, m.length/maxSamples)
	for _, e := range m.boundary {
		if e.normal().Y < minGroundNormal {
			continue
		}
		var top []geom.Vec
		var depths []float64
		for x := e.to.X; ; x = max((math.Ceil(x/step-1e-6)-1)*step, e.from.X) {
			along := geom.Ramp(x, e.from.X, e.to.X)
			top = append(top, e.from.Lerp(e.to, along))
			depths = append(depths, m.solidShare(e.from.Lerp(e.to, geom.Lerp(0.0005, 0.9995, along)), geom.V(0, -1)))
			if x == e.from.X {
				break
			}
		}
		for _, c := range m.turfLayers() {
			m.addTurfLayer(top, depths, c)
			if ends[e.to] == 1 {
				m.addShoulder(e.to, 1, c)
			}
			if ends[e.from] == 1 {
				m.addShoulder(e.from, -1, c)
			}
		}
	}
}

type turfLayer struct {
	reach  fringe
	colour paint.Colour
}

func (m groundBuilder) turfLayers() [4]turfLayer {
	even := func(depth float64) fringe { return func(float64) float64 { return depth } }
	t := m.theme
	shadow := turfLayer{even(slabDepth + 0.14), t.deep.Fade(0.55)}
	return [...]turfLayer{shadow, {even(slabDepth), t.slab}, {t.fringe, t.turf}, {even(0.14), t.sheen}}
}

// addShoulder carries a layer on from where the ground ends to the steep slope beside it.
func (m groundBuilder) addShoulder(end geom.Vec, side float64, c turfLayer) {
	below := func(share float64) geom.Vec { return end.Sub(geom.V(0, share*c.reach(end.X))) }
	out := func(from geom.Vec) geom.Vec { return from.Add(geom.V(side*m.solidShare(from, geom.V(side, 0)), 0)) }
	if width := out(below(1)).Sub(below(1)).Len(); width > 2*seamWidth && width < 0.99 {
		corners := []geom.Vec{end, below(1), out(below(1)), out(below(0.5))}
		if side < 0 {
			slices.Reverse(corners)
		}
		m.mesh.Convex(corners, c.colour)
	}
}

// addTurfLayer leaves out the points that lie in a straight line.
func (m groundBuilder) addTurfLayer(top []geom.Vec, depths []float64, c turfLayer) {
	lowerEdge := func(i int) geom.Vec { return top[i].Sub(geom.V(0, min(c.reach(top[i].X), depths[i]))) }
	var edge, base []geom.Vec
	for i := range top {
		if i == 0 || i == len(top)-1 || bends(lowerEdge(i-1), lowerEdge(i), lowerEdge(i+1)) {
			edge, base = append(edge, lowerEdge(i)), append(base, top[i])
		}
	}
	m.mesh.Ribbon(edge, base, c.colour)
}

func bends(a, b, c geom.Vec) bool { return math.Abs(b.Sub(a).Cross(c.Sub(b))) > 1e-5 }
