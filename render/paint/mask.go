package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"ringout/render/geom"
)

const (
	// maskPageSide is small, because package vector clears a stencil buffer twice as large for every page.
	maskPageSide = 192
	// maxMaskSide leaves room for the margin into which a clipped outline may stray.
	maxMaskSide = maskPageSide - clipMargin
)

// mask is a part of a page that holds how much a shape covers of each pixel.
type mask struct {
	page *maskPage
	image.Rectangle
}

// maskPage has the outlines of all its masks in one path, since anti-aliasing a path takes 17 draws.
type maskPage struct {
	image *ebiten.Image
	path  vector.Path
}

// maskPool hands out clear masks, from pages that it uses again.
type maskPool struct {
	pages  []*maskPage
	inUse  int
	packer shelfPacker // of the last page in use
}

func (p *maskPool) allocate(size image.Point) mask {
	at, fits := p.packer.place(size.Add(image.Pt(clipMargin, clipMargin)), image.Pt(maskPageSide, maskPageSide))
	if !fits || p.inUse == 0 {
		p.openPage()
		return p.allocate(size)
	}
	return mask{p.pages[p.inUse-1], image.Rectangle{at, at.Add(size)}}
}

func (p *maskPool) openPage() {
	if p.inUse == len(p.pages) {
		p.pages = append(p.pages, &maskPage{image: newTexture(maskPageSide, maskPageSide)})
	} else {
		p.pages[p.inUse].image.Clear()
	}
	p.inUse++
	p.packer.reset()
}

// fillPaths rasterises every mask, and frees the pages for when they have been read.
func (p *maskPool) fillPaths() {
	for _, page := range p.pages[:p.inUse] {
		vector.FillPath(page.image, &page.path, nil, &vector.DrawPathOptions{AntiAlias: true})
		page.path.Reset()
	}
	p.inUse = 0
	p.packer.reset()
}

// placing turns a transform to an area's pixels into one to the mask of that area.
func (m mask) placing(area image.Rectangle, place geom.Transform) geom.Transform {
	place.Origin = place.Origin.Add(geom.Pixels(m.Sub(area.Min)).Min)
	return place
}

// drawOn needs no sub-image, so Ebitengine merges all that it draws from one page.
func (m mask) drawOn(dst *ebiten.Image, at image.Point, colour Colour, blend ebiten.Blend) {
	var vertices [4]ebiten.Vertex
	to := geom.Pixels(m.Add(at.Sub(m.Min))).Corners()
	for i, from := range geom.Pixels(m.Rectangle).Corners() {
		vertices[i] = newVertex(to[i], from, colour)
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: blend}
	dst.DrawTriangles32(vertices[:], []uint32{0, 1, 2, 0, 2, 3}, m.page.image, &options)
}
