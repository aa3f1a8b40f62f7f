package geom

import (
	"math"

	"ringout/sim/fixed"
)

// Points converts points of the simulation.
func Points(from []fixed.Vec) []Vec {
	points := make([]Vec, len(from))
	for i, p := range from {
		points[i] = Of(p)
	}
	return points
}

// Pairs makes points of x, y, x, y…
func Pairs(xy ...float64) []Vec {
	points := make([]Vec, len(xy)/2)
	for i := range points {
		points[i] = Vec{xy[2*i], xy[2*i+1]}
	}
	return points
}

// Circle is a regular polygon, counter-clockwise.
func Circle(centre Vec, radius float64, sides int) []Vec {
	points := make([]Vec, sides)
	for i := range points {
		points[i] = centre.Add(Polar(2*math.Pi*float64(i)/float64(sides), radius))
	}
	return points
}

// Rounded is the edge of all that lies within radius of a counter-clockwise
// convex polygon or a line.
func Rounded(corners []Vec, radius float64) []Vec {
	var points []Vec
	n := len(corners)
	for i, p := range corners {
		before, after := p.Sub(corners[(i+n-1)%n]), corners[(i+1)%n].Sub(p)
		turn := math.Abs(math.Atan2(before.Cross(after), before.Dot(after)))
		steps := math.Max(math.Ceil(turn*math.Sqrt(radius)*5), 1)
		for s := range int(steps) + 1 {
			points = append(points, p.Add(Polar(before.Angle()-math.Pi/2+turn*float64(s)/steps, radius)))
		}
	}
	return points
}

// Clip is the part of a convex polygon that is inside a counter-clockwise convex window.
func Clip(polygon, window []Vec) []Vec { return clipInset(polygon, window, 0) }

// Inset moves each side of a counter-clockwise convex polygon inward. Nothing may be left.
func Inset(polygon []Vec, by float64) []Vec { return clipInset(polygon, polygon, by) }

// clipInset is the Sutherland-Hodgman algorithm, against the window's sides moved inward.
func clipInset(polygon, window []Vec, by float64) []Vec {
	for i, a := range window {
		edge := window[(i+1)%len(window)].Sub(a)
		a = a.Add(edge.Unit().Perp().Scale(by))
		var kept []Vec
		for j, p := range polygon {
			q := polygon[(j+1)%len(polygon)]
			dp, dq := edge.Cross(p.Sub(a)), edge.Cross(q.Sub(a))
			if dp >= 0 {
				kept = append(kept, p)
			}
			if dp*dq < 0 {
				kept = append(kept, p.Lerp(q, dp/(dp-dq)))
			}
		}
		polygon = kept
	}
	return polygon
}

// Convex reports whether a polygon that does not cross itself turns counter-clockwise at every corner.
func Convex(polygon []Vec) bool {
	for i, p := range polygon {
		q, r := polygon[(i+1)%len(polygon)], polygon[(i+2)%len(polygon)]
		if q.Sub(p).Cross(r.Sub(q)) <= 0 {
			return false
		}
	}
	return true
}

// Span gives the fractions of the way from a to b between which that line is
// inside a counter-clockwise convex polygon. It misses if from is not below to.
func Span(a, b Vec, polygon []Vec) (from, to float64) {
	from, to = 0, 1
	for i, p := range polygon {
		edge := polygon[(i+1)%len(polygon)].Sub(p)
		switch da, db := edge.Cross(a.Sub(p)), edge.Cross(b.Sub(p)); {
		case da < 0 && db < 0:
			return 1, 0
		case da < 0:
			from = max(from, da/(da-db))
		case db < 0:
			to = min(to, da/(da-db))
		}
	}
	return from, to
}

// Noise is a number from 0 up to 1 that looks random, and is always the same for the same pair.
func Noise(a, b int) float64 {
	h := uint32(a)*0x9E3779B1 ^ uint32(b)*0x85EBCA77 + 0x68E31DA4
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h^h>>15) / (1 << 32)
}
