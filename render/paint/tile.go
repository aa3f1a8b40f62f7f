package paint

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/media"
	"ringout/render/geom"
	"ringout/sim"
)

const (
	// maxTilePixels is twice what one map may use. Past it, the cache starts afresh.
	maxTilePixels = 2 * sim.MaxTilePixels
	// maxTileSide leaves room for a border within the largest texture that every device takes.
	maxTileSide  = 4094
	tilePageSide = 2048
)

// Tile is a part of a picture that meets its neighbours without a seam. It is copied out with
// its edge extruded, at each mip level by itself, so that no filter reads the tile beside it.
type Tile struct{ levels []region }

type tileCache struct {
	atlas    Atlas
	tiles    map[sim.TileFrame]*Tile
	pictures map[string]image.Image
	pixels   int
}

var tiles = newTileCache()

func newTileCache() *tileCache {
	return &tileCache{Atlas{Side: tilePageSide}, map[sim.TileFrame]*Tile{}, map[string]image.Image{}, 0}
}

// TileOf is nil for a frame whose picture is missing or damaged.
func TileOf(frame sim.TileFrame) *Tile {
	if frame.Picture.Data == "" {
		return nil
	}
	key := sim.TileFrame{Picture: sim.Media{Name: frame.Picture.Name}, Area: frame.Area, Clear: frame.Clear}
	if tile, known := tiles.tiles[key]; known {
		return tile
	}
	if tiles.pixels > maxTilePixels {
		tiles = newTileCache()
	}
	var tile *Tile
	if picture := tiles.picture(frame.Picture); picture != nil && frame.Area.In(picture.Bounds()) {
		tile = tiles.bake(cut(picture, frame.Area, frame.Clear))
	}
	tiles.tiles[key] = tile
	return tile
}

func (t *tileCache) picture(m sim.Media) image.Image {
	picture, known := t.pictures[m.Name]
	if !known {
		picture, _ = media.DecodePicture(m.Data) // loading has said what is wrong with it
		t.pictures[m.Name] = picture
		t.pixels += m.Width * m.Height
	}
	return picture
}

func cut(picture image.Image, area image.Rectangle, key color.NRGBA) *image.RGBA {
	part := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(part, part.Rect, picture, area.Min, draw.Src)
	for i := 0; key.A != 0 && i < len(part.Pix); i += 4 {
		if pixel := part.Pix[i : i+4]; [4]uint8(pixel) == [4]uint8{key.R, key.G, key.B, 255} {
			clear(pixel)
		}
	}
	return part
}

func (t *tileCache) bake(level *image.RGBA) *Tile {
	tile := new(Tile)
	t.pixels += level.Rect.Dx() * level.Rect.Dy()
	for {
		size := level.Rect.Size()
		if max(size.X, size.Y) <= maxTileSide {
			bordered := extrude(level)
			r := t.atlas.newRegion(bordered.Rect)
			r.page.image.SubImage(r.src.Image()).(*ebiten.Image).WritePixels(bordered.Pix)
			r.src = r.src.Grow(-1)
			tile.levels = append(tile.levels, r)
		}
		if max(size.X, size.Y) <= 2 {
			return tile
		}
		level = halved(level)
	}
}

// halved is the next mip level, by a box filter. The scalers of x/image/draw would add 1% to the page's download.
func halved(from *image.RGBA) *image.RGBA {
	size := from.Rect.Size()
	to := image.NewRGBA(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	for y := range to.Rect.Dy() {
		above, below := from.Pix[from.PixOffset(0, 2*y):], from.Pix[from.PixOffset(0, min(2*y+1, size.Y-1)):]
		for i := range to.Stride {
			left := 2*i - i%4
			right := min(left+4, from.Stride-4+i%4)
			sum := int(above[left]) + int(above[right]) + int(below[left]) + int(below[right])
			to.Pix[y*to.Stride+i] = uint8((sum + 2) / 4)
		}
	}
	return to
}

// extrude repeats a picture's outermost pixels once more on every side.
func extrude(from *image.RGBA) *image.RGBA {
	to := image.NewRGBA(from.Rect.Inset(-1))
	for y := to.Rect.Min.Y; y < to.Rect.Max.Y; y++ {
		row := from.Pix[max(0, min(y, from.Rect.Max.Y-1))*from.Stride:][:from.Stride]
		out := to.Pix[to.PixOffset(-1, y):][:to.Stride]
		copy(out, row[:4])
		copy(out[4:], row)
		copy(out[len(out)-4:], row[len(row)-4:])
	}
	return to
}

// Tile draws t on four corners, from its top left one and along its top. Its edges are hard,
// so tiles that share corners leave no gap.
func (c *Canvas) Tile(t *Tile, at [4]geom.Vec, tint Colour) {
	// A level of up to this many texels to a pixel does not shimmer.
	const mostTexels = 1.6
	area := mostTexels * mostTexels * at[1].Sub(at[0]).Cross(at[3].Sub(at[0]))
	area = max(area, -area)
	level := &t.levels[0]
	for i := 1; i < len(t.levels) && level.src.W()*level.src.H() > area; i++ {
		level = &t.levels[i]
	}
	c.quad(material{page: level.page.image, crisp: true}, at, level.src, [4]Colour{tint, tint, tint, tint})
}

// Image draws a whole picture on four corners, in the same order, smoothly.
func (c *Canvas) Image(picture *ebiten.Image, at [4]geom.Vec, tint Colour) {
	smooth := material{page: picture, filter: ebiten.FilterLinear}
	c.quad(smooth, at, geom.Pixels(picture.Bounds()), [4]Colour{tint, tint, tint, tint})
}
