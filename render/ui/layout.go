package ui

import "ringout/render/geom"

// Gap is the room between two controls, and Row the height of one.
const (
	Gap = 6
	Row = 40
)

// Top cuts a strip, and a Gap, off the top of r and gives the strip.
func Top(r *geom.Rect, h float64) geom.Rect {
	strip := geom.R(r.Min.X, r.Min.Y, r.W(), h)
	r.Min.Y += h + Gap
	return strip
}

// Bottom is Top for the bottom.
func Bottom(r *geom.Rect, h float64) geom.Rect {
	strip := geom.R(r.Min.X, r.Max.Y-h, r.W(), h)
	r.Max.Y -= h + Gap
	return strip
}

// Left is Top for the left side.
func Left(r *geom.Rect, w float64) geom.Rect {
	strip := geom.R(r.Min.X, r.Min.Y, w, r.H())
	r.Min.X += w + Gap
	return strip
}

// Right is Top for the right side.
func Right(r *geom.Rect, w float64) geom.Rect {
	strip := geom.R(r.Max.X-w, r.Min.Y, w, r.H())
	r.Max.X -= w + Gap
	return strip
}

// Inset moves the sides of r inward.
func Inset(r geom.Rect, x, y float64) geom.Rect {
	return geom.R(r.Min.X+x, r.Min.Y+y, r.W()-2*x, r.H()-2*y)
}

// Middle is the middle of r, at most w wide and h high.
func Middle(r geom.Rect, w, h float64) geom.Rect {
	return geom.Around(r.Centre(), geom.V(min(w, r.W())/2, min(h, r.H())/2))
}

// Cell is the ith of a grid that fills r, counted along its rows.
func Cell(r geom.Rect, columns, rows, i int) geom.Rect {
	w, h := (r.W()+Gap)/float64(columns), (r.H()+Gap)/float64(rows)
	return geom.R(r.Min.X+w*float64(i%columns), r.Min.Y+h*float64(i/columns), w-Gap, h-Gap)
}

// Rows is the height of n strips, each h high.
func Rows(n int, h float64) float64 { return float64(n)*(h+Gap) - Gap }
