package paint

import "image"

// shelfPacker places rectangles on a square page by shelf packing: each goes in a row of others about as tall.
type shelfPacker struct {
	shelves []image.Rectangle // what is still free of each row
	height  int               // of all the rows
}

// place finds room on a page of a side, or reports that it is full.
func (p *shelfPacker) place(size image.Point, side int) (at image.Point, fits bool) {
	tallest := size.Y*3/2 + 4
	for i := range p.shelves {
		if shelf := &p.shelves[i]; size.X <= shelf.Dx() && size.Y <= shelf.Dy() && shelf.Dy() <= tallest {
			at = shelf.Min
			shelf.Min.X += size.X
			return at, true
		}
	}
	if p.height+size.Y > side {
		return at, false
	}
	at = image.Pt(0, p.height)
	p.height = min(p.height+size.Y+size.Y/8, side)
	p.shelves = append(p.shelves, image.Rect(size.X, at.Y, side, p.height))
	return at, true
}

func (p *shelfPacker) reset() { *p = shelfPacker{shelves: p.shelves[:0]} }
