package paint

import "image"

// shelfPacker places rectangles by shelf packing: each goes in a row of others about as tall.
type shelfPacker struct {
	shelves []image.Rectangle // what is taken of each row
	height  int               // of all the rows
}

// place finds room on a page, which may have grown since the last call, or reports that it is full.
func (p *shelfPacker) place(size, page image.Point) (at image.Point, fits bool) {
	tallest := size.Y*3/2 + 4
	for i := range p.shelves {
		if shelf := &p.shelves[i]; shelf.Max.X+size.X <= page.X && size.Y <= shelf.Dy() && shelf.Dy() <= tallest {
			at = image.Pt(shelf.Max.X, shelf.Min.Y)
			shelf.Max.X += size.X
			return at, true
		}
	}
	if size.X > page.X || p.height+size.Y > page.Y {
		return at, false
	}
	at = image.Pt(0, p.height)
	p.height = min(p.height+size.Y+size.Y/8, page.Y)
	p.shelves = append(p.shelves, image.Rect(0, at.Y, size.X, p.height))
	return at, true
}

func (p *shelfPacker) reset() { *p = shelfPacker{shelves: p.shelves[:0]} }
