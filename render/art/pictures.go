package art

import (
	"fmt"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// placement is where a mod's picture goes: as large as fits a size, with one point of it on an anchor.
type placement struct {
	name   string
	size   geom.Vec
	anchor geom.Vec
	pivot  geom.Vec // that point, in shares of the picture from its bottom left
}

var (
	gunPlacement    = placement{"gun", geom.V(1.35, 0.9), geom.V(0.2, 0), geom.V(0.3, 0.5)}
	bulletPlacement = placement{"bullet", geom.V(0.7, 0.7), geom.V(0, 0), geom.V(0.5, 0.5)}
	bodyPlacement   = placement{"body", geom.V(1.7, 1.6), geom.V(0, -0.72), geom.V(0.5, 0)}
	hatPlacement    = placement{"hat", geom.V(1.3, 0.8), geom.V(0, 0.62), geom.V(0.5, 0)}
)

func (f placement) box(p sim.Picture) geom.Rect {
	w, h := float64(p.Image.Width), float64(p.Image.Height)
	fit := p.Scale.Float() * min(f.size.X/w, f.size.Y/h)
	corner := f.anchor.Add(geom.Of(p.Offset)).Sub(geom.V(w*f.pivot.X, h*f.pivot.Y).Scale(fit))
	return geom.R(corner.X, corner.Y, w*fit, h*fit)
}

// drawable is false for no picture, and for one that a replay has lost.
func drawable(p sim.Picture) bool { return p.Image.Width > 0 }

// withoutBytes is a picture as a key, which is quick to hash.
func withoutBytes(p sim.Picture) sim.Picture {
	p.Image.Data = ""
	return p
}

// keyOf tells pictures apart within a Key's Look.
func keyOf(p sim.Picture) string {
	if !drawable(p) {
		return ""
	}
	return fmt.Sprintf("%#v", p)
}

type pictureKey struct {
	placement string
	picture   sim.Picture
}

// picture bakes smaller sprites once there are many, so that no content can fill the memory with them.
func (k *Cache) picture(f *placement, p sim.Picture) *paint.Sprite {
	const many, sharpSide, sparingSide = 256, 384, 64
	key := pictureKey{f.name, withoutBytes(p)}
	if k.pictures[key] == nil {
		side := float64(sharpSide)
		if len(k.pictures) >= many {
			side = sparingSide
		}
		draw := func(d *paint.Drawing) { d.Picture(p, f.box(p)) }
		k.pictures[key] = k.bake(Key{Kind: f.name, Look: keyOf(p)}, side, draw)
	}
	return k.pictures[key]
}

// GunOf is a weapon's own picture, or else its Gun.
func (k *Cache) GunOf(look string, p sim.Picture) *paint.Sprite {
	if drawable(p) {
		return k.picture(&gunPlacement, p)
	}
	return k.Gun(look)
}

// Weapon is GunOf for one on a stage.
func (k *Cache) Weapon(w *sim.WeaponLook) *paint.Sprite { return k.GunOf(w.Look, w.Picture) }

// BulletOf is a bullet's own picture, or else its Bullet.
func (k *Cache) BulletOf(b *sim.BulletLook) *paint.Sprite {
	if drawable(b.Picture) {
		return k.picture(&bulletPlacement, b.Picture)
	}
	return k.Bullet(b.Look)
}

// drawPropPicture stretches it over the prop's outline.
func drawPropPicture(d *paint.Drawing, p sim.Picture, outline geom.Rect) {
	size := geom.V(outline.W(), outline.H()).Scale(p.Scale.Float())
	corner := outline.Centre().Add(geom.Of(p.Offset)).Sub(size.Scale(0.5))
	d.Picture(p, geom.R(corner.X, corner.Y, size.X, size.Y))
}

// drawBodyPicture gives it a rim of the player's colour, or the team's, since a picture looks the same on all.
func drawBodyPicture(d *paint.Drawing, skin Skin) {
	const rim, copies = 0.075, 16
	box, colour := bodyPlacement.box(skin.Picture), paint.Seat(skin.Colour)
	if skin.Team != sim.NoTeam {
		colour = paint.Team(skin.Team)
	}
	dilate := func(by float64, c paint.Colour) {
		for _, shift := range geom.Circle(geom.Vec{}, by, copies) {
			d.Stencil(skin.Picture, geom.Rect{Min: box.Min.Add(shift), Max: box.Max.Add(shift)}, c)
		}
	}
	dilate(rim+outlineWidth/2, ink)
	dilate(rim, colour)
	if !drawable(skin.HatPicture) {
		drawHat(d, skin.Hat, skin.Colour)
	}
	d.Picture(skin.Picture, box)
}

// drawSilhouette draws the body and the hat in white, each from its picture if it has one.
func drawSilhouette(d *paint.Drawing, b *build, skin Skin) {
	hat, ownBody, ownHat := hatLayers(skin.Hat, skin.Colour)[0].shape, drawable(skin.Picture), drawable(skin.HatPicture)
	switch {
	case !ownBody && !ownHat:
		d.Fill(b.body.Plus(b.gear).Plus(hat), white)
	case !ownBody:
		d.Fill(b.body.Plus(b.gear), white)
	case !ownHat:
		d.Fill(hat, white)
	}
	if ownBody {
		d.Stencil(skin.Picture, bodyPlacement.box(skin.Picture), white)
	}
	if ownHat {
		d.Stencil(skin.HatPicture, hatPlacement.box(skin.HatPicture), white)
	}
}
