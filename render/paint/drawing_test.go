package paint_test

import (
	"math"
	"testing"

	"ringout/render/paint"
)

func TestShapesCoverTheirTrueArea(t *testing.T) {
	square := paint.Box(-1, -1, 1, 1, 0)
	for name, c := range map[string]struct {
		shape paint.Shape
		area  float64
	}{
		"disc":        {paint.Disc(3, -2, 1), math.Pi},
		"rounded box": {paint.Box(0, 0, 4, 2, 0.5), 8 - 0.25*(4-math.Pi)},
		"line":        {paint.Line(0.5, 0, 0, 3, 4), 2.5 + math.Pi/16},
		"bow":         {paint.Bow(0.2, 1, 1, -3), 0.8 + 0.01*math.Pi},
		"concave":     {paint.Poly(0, 0, 2, 0, 2, 2, 1, 1, 0, 2), 3},
		"clockwise":   {paint.Poly(0, 0, 0, 2, 2, 0), 2},
		"ring":        {paint.Disc(0, 0, 1).Edge(0.2), 0.4 * math.Pi},
		"holed":       {square.Minus(paint.Disc(0, 0, 0.5)), 4 - math.Pi/4},
		"clipped":     {square.Within(square.Move(1, 1)), 1},
		"turned":      {square.Turn(0.5).Scale(0.5), 1},
		"paired":      {square.Move(3, 0).Paired(), 8},
	} {
		const density = 40
		img, area := new(paint.Drawing).Fill(c.shape, paint.White).Raster(density), 0.0
		for i := 3; i < len(img.Pix); i += 4 {
			area += float64(img.Pix[i]) / 255 / density / density
		}
		if math.Abs(area/c.area-1) > 0.005 {
			t.Errorf("%s covers %.4f, want %.4f", name, area, c.area)
		}
	}
}

func TestLetteringKeepsTheHolesInItsLetters(t *testing.T) {
	img := new(paint.Drawing).Fill(paint.Lettering("0"), paint.White).Raster(50)
	if hole, rim := img.RGBAAt(0, 0).A, img.RGBAAt(0, 22).A; hole != 0 || rim != 255 {
		t.Errorf("opacity in the hole = %d and on the rim = %d, want 0 and 255", hole, rim)
	}
}
