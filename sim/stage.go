package sim

import (
	"cmp"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Stage is what stays the same through a match, as it is drawn. It is plain
// data that a replay stores whole, so that watching needs no content or rules.
// The json tags, here and in all that it holds, are that file format.
type Stage struct {
	Map     Map          `json:"Map"`
	Mode    ModeLook     `json:"Mode"`
	Seats   []SeatLook   `json:"Seats"`
	Weapons []WeaponLook `json:"Weapons"` // by WeaponID
	Bullets []BulletLook `json:"Bullets"` // by BulletID
	Props   []PropLook   `json:"Props"`   // by PropKindID
	Series  Series       `json:"Series,omitzero"`

	Variants   []PatchLook `json:"Variants,omitempty"`
	Breakables []Feature   `json:"Breakables,omitzero"`
	Pieces     []PieceLook `json:"Pieces,omitzero"`
}

// ModeLook is what the HUD needs of a mode.
type ModeLook struct {
	Asset
	Length Ticks `json:"Length"`
	Lives  int32 `json:"Lives"`
	Guns   bool  `json:"Guns"`
	Dash   bool  `json:"Dash"`

	ScoreLimit int32 `json:"ScoreLimit,omitempty"`
	NoGrenades bool  `json:"NoGrenades,omitempty"` // though there are guns, like the next
	NoPickups  bool  `json:"NoPickups,omitempty"`

	Rule     string      `json:"Rule"`               // what wins, as a sentence with no full stop
	Tiebreak string      `json:"Tiebreak"`           // what wins in sudden death
	Counters []string    `json:"Counters,omitempty"` // the titles of Stats.Counters
	Ladder   []WeaponID  `json:"Ladder,omitempty"`   // the weapon for each score of a side, from 0
	Victory  string      `json:"Victory,omitempty"`  // what the winners did, for ObjectiveMet
	Unit     string      `json:"Unit"`               // what sides are ranked by, such as "goals"
	Scoring  []ScoreItem `json:"Scoring"`            // they add up to a player's Score
}

// SeatLook is a seat, with the team that it really plays for, and its character's build.
type SeatLook struct {
	Seat
	Title  string    `json:"Title"` // of the character
	Look   string    `json:"Look"`  // its silhouette
	Radius fixed.Num `json:"Radius"`
	Height fixed.Num `json:"Height"`
	Health fixed.Num `json:"Health"`

	PerkLooks []PatchLook `json:"PerkLooks,omitempty"`
	// These stand in for the stage's, for a seat with perks. See Stage.WeaponOf and BulletOf.
	Weapons []WeaponLook `json:"Weapons,omitempty"`
	Bullets []BulletLook `json:"Bullets,omitempty"`

	DashDisarms bool `json:"DashDisarms"`

	OwnArt
	HatPicture Picture `json:"HatPicture,omitzero"`
}

// OwnArt is what a mod has in place of a Look's drawing and sound.
type OwnArt struct {
	Picture Picture `json:"Picture,omitzero"`
	Sound   Media   `json:"Sound,omitzero"`
}

// WeaponLook is how a weapon is shown.
type WeaponLook struct {
	Asset
	OwnArt
	Look   string    `json:"Look"`
	Muzzle fixed.Vec `json:"Muzzle"` // from the grip, when aiming right
	Ammo   int32     `json:"Ammo"`
	Bullet BulletID  `json:"Bullet"`

	Reach   fixed.Num   `json:"Reach"` // as in Traits, like the next three
	Melee   bool        `json:"Melee"`
	Arc     fixed.Angle `json:"Arc"`
	Lift    fixed.Num   `json:"Lift"`
	Charges bool        `json:"Charges"` // BrawlerView.Trigger is a charge
	Instant bool        `json:"Instant"` // a shot is over within its tick, so no view holds its bullet
}

// BulletLook is how a bullet is shown.
type BulletLook struct {
	Asset
	OwnArt
	Look  string    `json:"Look"`
	Field fixed.Num `json:"Field"` // how far around itself it harms
	Rope  bool      `json:"Rope"`  // it is tied to its owner
	// Swell is the share by which patches have it drawn larger.
	Swell fixed.Num `json:"Swell,omitempty"`
}

// PropLook is how a prop is shown.
type PropLook struct {
	Asset
	OwnArt
	Look    string  `json:"Look"`
	Outline Outline `json:"Outline"`
}

// Outline is every point within Radius of a convex polygon, a line or a point.
type Outline struct {
	Points []fixed.Vec `json:"Points"`
	Radius fixed.Num   `json:"Radius"`
}

// Stage is what stays the same through the match, as it is drawn.
func (s *Sim) Stage() *Stage {
	c := s.content
	stage := &Stage{Map: c.Map, Mode: s.mode.Look(), Series: s.setup.Series}
	stage.Mode.Length = s.length
	for _, seat := range s.seats {
		ch := seat.character
		look := SeatLook{
			Seat: seat.Seat, Title: ch.Title, Look: ch.Look,
			Radius: ch.Radius, Height: 2 * ch.HalfHeight(), Health: ch.Health.Full,
			DashDisarms: ch.Dash.Disarms, OwnArt: OwnArt{ch.Picture, ch.Sound}, HatPicture: c.HatPicture(seat.Hat),
		}
		if seat.Dummy && s.trial != nil {
			look.Health = min(look.Health, s.trial.Dummies.Health)
		}
		if len(seat.Perks) > 0 {
			look.PerkLooks, look.Weapons = patchLooks(c.Perks, seat.Perks), weaponLooks(seat.catalog)
			look.Bullets = c.bulletLooks(seat.catalog)
		}
		stage.Seats = append(stage.Seats, look)
	}
	stage.Weapons, stage.Variants = weaponLooks(&c.Catalog), patchLooks(c.Variants, s.setup.Variants)
	stage.Bullets = c.bulletLooks(&c.Catalog)
	stage.Props = c.PropLooks()
	stage.Breakables = c.Map.Breakables()
	for i := range s.pieces {
		placed := phys.Placed{Shape: &s.pieces[i].shape, Rot: upright()}
		stage.Pieces = append(stage.Pieces, PieceLook{Of: s.pieces[i].of, Outline: outline(placed)})
	}
	return stage
}

func (c *Content) bulletLooks(patched *Catalog) []BulletLook {
	var looks []BulletLook
	plain := cmp.Or(c.unpatched, c).Bullets
	for i, b := range patched.Bullets {
		t := TraitsOf(Single{}, &b)
		looks = append(looks, BulletLook{
			Asset: b.Asset, Look: b.Look, Field: t.Field, Rope: t.Rope, Swell: swellOf(&b, &plain[i]),
			OwnArt: OwnArt{b.Picture, b.Sound},
		})
	}
	return looks
}

func weaponLooks(c *Catalog) []WeaponLook {
	var looks []WeaponLook
	for _, w := range c.Weapons {
		looks = append(looks, weaponLook(&w, c.WeaponTraits(&w)))
	}
	return looks
}

func weaponLook(w *Weapon, t Traits) WeaponLook {
	return WeaponLook{
		Asset: w.Asset, OwnArt: OwnArt{w.Picture, w.Sound}, Look: w.Look,
		Muzzle: w.Muzzle, Ammo: w.Ammo, Bullet: w.Bullet,
		Reach: t.Reach, Melee: t.Melee, Arc: t.Arc, Lift: t.Lift,
		Charges: t.Charge > 0, Instant: t.Reach <= PerTick(w.Force),
	}
}

func outline(p phys.Placed) Outline {
	o := Outline{Radius: p.Shape.Radius}
	for _, point := range p.Shape.Points() {
		o.Points = append(o.Points, p.Pos.Add(point.Turn(p.Rot)))
	}
	return o
}

// PropLooks are those of each kind of prop.
func (c *Catalog) PropLooks() (looks []PropLook) {
	for _, p := range c.Props {
		shape := p.Shape.Shape()
		placed := phys.Placed{Shape: &shape, Rot: upright()}
		looks = append(looks, PropLook{
			Asset: p.Asset, OwnArt: OwnArt{p.Picture, p.Sound}, Look: p.Look, Outline: outline(placed),
		})
	}
	return looks
}
