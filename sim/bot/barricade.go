package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// breakOut attacks the scenery that stands where its route runs out. It pushes and dashes at
// what is loose, and shoots a solid that can break or, with no gun for that, dashes it at full charge.
func (b *bot) breakOut(here nav.Place) (nav.Controls, bool) {
	const landingRoom, wallRange = 5 * fixed.One, 2 * fixed.One
	if b.segment.Jumps() || b.goal.Floor == here.Floor {
		return nav.Controls{}, false
	}
	toward := side(b.nav.Point(b.goal, b.now).X - b.body.Pos.X)
	if !b.nav.Barricaded(here, toward, landingRoom, b.now) {
		return nav.Controls{}, false
	}
	push, charge := nav.Controls{Move: toward * fixed.One}, b.character.Dash.Charge
	if loose := b.lineOfSight(b.body.Pos, b.body.Pos.Add(fixed.Vec{X: toward * wallRange})); loose {
		charge /= 2
	} else if _, found := b.wallGun(); found {
		b.wallSide = toward
		return push, true
	}
	b.wantsCharge, push.Dash = true, b.me.Dash.Charge >= charge
	return push, true
}

// wallGun finds the loaded weapon that would do most to a wall beside it.
func (b *bot) wallGun() (slot uint8, found bool) {
	if !b.canShoot() {
		return 0, false
	}
	var best fixed.Num
	for i, s := range b.me.Slots[:b.me.Carried()] {
		g := &b.guns[s.Weapon]
		if damage := g.utility(0, 0); !s.Locked && g.hitsScenery() && damage > best {
			slot, best = uint8(i), damage
		}
	}
	return slot, best > 0
}

// shootWall turns from the fight to the wall that breakOut has found.
func (b *bot) shootWall(in *sim.Input) {
	if b.wallSide == 0 {
		return
	}
	in.Buttons &^= sim.Dash | sim.Fire | sim.Grenade | sim.Next | sim.Previous
	b.dashSide = b.wallSide // for a charge that this lets go
	slot, _ := b.wallGun()
	steady := b.turnTo(in, fixed.Vec{X: b.wallSide * fixed.One}.Angle())
	if b.draw(in, slot) && steady {
		in.Buttons |= b.gun().press(b.last)
	}
}
