package assets_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// twiceArea is exact, and positive for a counter-clockwise ring.
func twiceArea(ring ...fixed.Vec) (sum fixed.Num) {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		sum += a.X*b.Y - a.Y*b.X
	}
	return sum
}

// star winds once round its centre, and skyline has many corners in line with each other.
func star(t *rapid.T) (points []string) {
	radii := rapid.SliceOfN(rapid.Float64Range(5, 60), 4, 60).Draw(t, "radii")
	for i, r := range radii {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(radii)))
		points = append(points, fmt.Sprintf("%.3f,%.3f", r*cos, r*sin))
	}
	return points
}

func skyline(t *rapid.T) []string {
	heights := rapid.SliceOfN(rapid.IntRange(1, 4), 1, 20).Draw(t, "heights")
	points := []string{fmt.Sprintf("%d,0", 5*len(heights)), "0,0"}
	for i, h := range heights {
		points = append(points, fmt.Sprintf("%d,%d", 5*i, 5*h), fmt.Sprintf("%d,%d", 5*i+5, 5*h))
	}
	return points
}

func TestConvexPartsCoverAPolygonExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.OneOf(rapid.Custom(star), rapid.Custom(skyline)).Draw(t, "points")
		if rapid.Bool().Draw(t, "reversed") {
			slices.Reverse(points)
		}
		rotation := rapid.SampledFrom([]int{0, 90, 17}).Draw(t, "rotation")
		lib, err := arena(fmt.Sprintf(`<object x="70" y="130" rotation="%d"><polygon points=%q/></object>`,
			rotation, strings.Join(points, " "))).tryMap("maps/test.tmx")
		if err != nil {
			t.Fatal(err)
		}
		solid := lib.Map("test").Solids[0]
		var covered fixed.Num
		for _, part := range solid.Parts {
			covered += twiceArea(part...)
			for i := range part {
				if len(part) > phys.MaxVertices ||
					twiceArea(part[i], part[(i+1)%len(part)], part[(i+2)%len(part)]) <= 0 {
					t.Fatalf("the part %v is not convex, or has too many corners", part)
				}
			}
		}
		if want := twiceArea(solid.Outline...); covered != want {
			t.Fatalf("the parts cover %d of %d", covered, want)
		}
	})
}
