package art

import (
	"cmp"
	"strconv"

	"ringout/render/paint"
	"ringout/sim"
	"ringout/sim/hat"
)

// The build that brawlers are drawn for; others are stretched from it.
const (
	Radius = 0.4
	Height = 1.8
)

// maxBodySide, in pixels, is more than any built-in body needs.
const maxBodySide = 720

// Skin is all that decides how a brawler is painted.
type Skin struct {
	Colour uint8
	Team   sim.Team
	Look   string // the character's
	Hat    hat.Hat
	// These are a mod's, in place of the Look and the Hat.
	Picture, HatPicture sim.Picture
}

// SkinOf is how a seat is painted.
func SkinOf(seat *sim.SeatLook) Skin {
	return Skin{seat.Colour, seat.Team, seat.Look, hat.Worn(seat.Hat, seat.Colour), seat.Picture, seat.HatPicture}
}

// Brawler is the parts of one brawler.
type Brawler struct {
	Colour paint.Colour
	// Accent is the scarf's colour: the team's, if there is one.
	Accent paint.Colour
	// Silhouette is white, and has the hat.
	Body, Silhouette, Boot, Hand, Visor *paint.Sprite

	scarf, cracks *paint.Sprite
	neck          float64 // x of the scarf's knot
	ownFace       bool    // its picture has one, so it wears no visor
	eyes          [moodCount]*paint.Sprite
}

// Mood is what a brawler's eyes say.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Blinking
	Fierce
	Dazed
	Happy
	moodCount
)

// Brawler gives the parts of a brawler.
func (k *Cache) Brawler(skin Skin) *Brawler {
	key := skin
	key.Picture, key.HatPicture = withoutBytes(skin.Picture), withoutBytes(skin.HatPicture)
	if o, ok := k.brawlers[key]; ok {
		return o
	}
	colour, n, b := paint.Seat(skin.Colour), int(skin.Colour), buildOf(skin.Look)
	o := &Brawler{Colour: colour, Accent: colour.Mix(white, 0.55), neck: b.neck, ownFace: drawable(skin.Picture)}
	if skin.Team != sim.NoTeam {
		o.Accent = paint.Team(skin.Team)
	}
	look := skin.Look + keyOf(skin.Picture) + " " + keyOf(skin.HatPicture)
	body := Key{Kind: "body", Look: look, Variant: int(skin.Hat)<<16 | n<<8 | int(skin.Team)}
	o.Body = k.bake(body, maxBodySide, func(d *paint.Drawing) {
		if o.ownFace {
			drawBodyPicture(d, skin)
		} else {
			drawBody(d, &b, skin, o.Accent)
		}
		if drawable(skin.HatPicture) {
			d.Picture(skin.HatPicture, hatPlacement.box(skin.HatPicture))
		}
	})
	silhouette := Key{Kind: "silhouette", Look: look, Variant: int(skin.Hat)}
	o.Silhouette = k.bake(silhouette, maxBodySide, func(d *paint.Drawing) { drawSilhouette(d, &b, skin) })
	o.cracks = k.Sprite(Key{Kind: "cracks", Look: skin.Look}, func(d *paint.Drawing) { drawCracks(d, &b) })
	o.Hand = k.Sprite(Key{Kind: "hand"}, func(d *paint.Drawing) { d.Inked(paint.Disc(0, 0, 0.125), white, 0.045) })
	o.Boot = k.Sprite(Key{Kind: "boot"}, drawBoot)
	o.Visor = k.Sprite(Key{Kind: "visor"}, drawVisor)
	o.scarf = k.Sprite(Key{Kind: "scarf"}, func(d *paint.Drawing) {
		tail := paint.Poly(0, 0.04, 0.3, 0.12, 0.52, 0.1, 0.8, 0, 0.52, -0.11, 0.3, -0.07, 0, -0.04)
		d.Inked(tail.Grow(0.015), white, 0.045)
	})
	for mood := range moodCount {
		o.eyes[mood] = k.Sprite(Key{Kind: "eyes", Variant: int(mood)}, func(d *paint.Drawing) { drawEyes(d, mood) })
	}
	k.brawlers[key] = o
	return o
}

func drawBody(d *paint.Drawing, b *build, skin Skin, accent paint.Colour) {
	colour, body := paint.Seat(skin.Colour), b.body
	shaded(d, b.gear, cmp.Or(b.gearColour, colour.Mix(white, 0.55)))
	if !drawable(skin.HatPicture) {
		drawHat(d, skin.Hat, skin.Colour)
	}
	d.Inked(body, colour, outlineWidth)
	if paint.Striped(skin.Colour) {
		for i := range 5 {
			y := 0.78 - 0.33*float64(i)
			d.Fill(paint.Line(0.14, -1.2, y-0.32, 1.2, y+0.32).Within(body), ink.Fade(0.5))
		}
	}
	if skin.Team != sim.NoTeam {
		d.Fill(paint.Box(-1, -1, 1, -0.02, 0).Within(body), accent)
		d.Fill(Emblem(skin.Team).Scale(0.12).Move(b.emblem.X, b.emblem.Y), Legible(accent))
	}
	d.Fill(body.Minus(body.Move(0.1, 0.13)), shade.Fade(0.85))
	b.trim(d, b)
	d.Fill(paint.Box(-1, -0.15, 1, 0, 0).Within(body), shade).Fill(paint.Box(-1, -0.1, 1, 0.04, 0).Within(body), accent)
}

func drawBoot(d *paint.Drawing) {
	boot := paint.Box(-0.15, -0.2, 0.21, 0.17, 0.16).Within(paint.Box(-1, 0.04, 1, 1, 0)).Grow(0.02)
	d.Inked(boot, paint.Hex(0x554C8F), 0.055).Fill(boot.Within(paint.Box(-1, 0, 1, 0.075, 0)), steel)
}

func drawVisor(d *paint.Drawing) {
	visor := paint.Box(-0.35, -0.21, 0.35, 0.21, 0.2)
	d.Fill(visor, ink).Fill(visor.Grow(-0.04).Minus(visor.Move(0, -0.12)), paint.Hex(0x453C80))
}

func drawEyes(d *paint.Drawing, mood Mood) {
	eyes := [moodCount]paint.Shape{
		Calm:     paint.Line(0.115, 0.115, -0.055, 0.115, 0.055),
		Blinking: paint.Line(0.045, 0.06, -0.02, 0.16, -0.02),
		Fierce:   paint.Poly(0.06, 0, 0.19, 0.09, 0.18, -0.065, 0.07, -0.065).Grow(0.018),
		Dazed:    paint.Line(0.045, 0.06, -0.06, 0.18, 0.06).Plus(paint.Line(0.045, 0.06, 0.06, 0.18, -0.06)),
		Happy:    paint.Line(0.05, 0.05, -0.03, 0.12, 0.05, 0.19, -0.03),
	}[mood].Paired()
	d.Blur(eyes, cyan.Fade(0.5), 0.12).Fill(eyes, white)
}

// Emblem is a team's shape, about one unit from its middle to its edge. Those
// who fight alone have a disc.
func Emblem(team sim.Team) paint.Shape {
	switch team {
	case 1:
		return paint.Poly(-1.12, 0.72, 1.12, 0.72, 0, -1.25).Grow(0.2)
	case 2:
		return paint.Box(-0.95, -0.95, 0.95, 0.95, 0.14)
	case 3:
		return paint.Poly(-1.2, 0, 0, 1.2, 1.2, 0, 0, -1.2).Grow(0.12)
	case 4:
		return paint.Star(5, 0.72, 1.3).Grow(0.12)
	}
	return paint.Disc(0, 0, 1)
}

// Legible is ink or white, whichever stands out on a colour.
func Legible(on paint.Colour) paint.Colour {
	if on.Lightness() < 0.42 {
		return white
	}
	return ink
}

// BadgeRadius is half a badge's width.
const BadgeRadius = 0.3

// Badge is a seat's number on its colour, or on its team's emblem. For Nobody
// it is the emblem alone.
func (k *Cache) Badge(player sim.PlayerID, skin Skin) *paint.Sprite {
	key := Key{Kind: "badge", Variant: int(player)<<16 | int(skin.Colour)<<8 | int(skin.Team)}
	return k.Sprite(key, func(d *paint.Drawing) {
		colour := paint.Seat(skin.Colour)
		if skin.Team != sim.NoTeam {
			colour = paint.Team(skin.Team)
		}
		emblem := Emblem(skin.Team).Scale(BadgeRadius - 0.03)
		d.Inked(emblem, colour, 0.055)
		if Legible(colour) == white {
			d.Fill(emblem.Grow(-0.012).Edge(0.03), white.Fade(0.8))
		}
		if player != sim.Nobody {
			digits := strconv.Itoa(int(player) + 1)
			d.Lettering(digits, 0.34-0.05*float64(len(digits)), 0.012, Legible(colour))
		}
	})
}
