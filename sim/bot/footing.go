package bot

import (
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// keepFooting gives up a goal that is crumbling, sinking, about to be flooded or in a wrecking ball's swing.
func (b *bot) keepFooting() {
	if b.goal.Floor == nav.NoFloor || b.orders.Post != nil || b.nav.Risk(b.goal, b.now) < nav.Dangerous {
		return
	}
	if b.unsticking.Running(b.now) {
		b.goal = b.nav.Refuge(fixed.V(b.anchor, b.feet().Y), stuckRadius+fixed.One)
		return
	}
	// Halfway there is near enough to the goal, and not across the danger.
	b.goal = b.nav.Refuge(b.nav.Point(b.goal, b.now).Add(b.feet()).Over(2), 0)
}

// breakOut pushes and dashes at loose or breakable scenery that stands where its route runs out.
func (b *bot) breakOut(here nav.Place) (nav.Controls, bool) {
	const landingRoom = 5 * fixed.One
	if b.segment.Jumps() || b.goal.Floor == here.Floor {
		return nav.Controls{}, false
	}
	toward := side(b.nav.Point(b.goal, b.now).X - b.body.Pos.X)
	if !b.nav.Barricaded(here, toward, landingRoom, b.now) {
		return nav.Controls{}, false
	}
	b.wantsCharge = true
	return nav.Controls{Move: toward * fixed.One, Dash: b.me.Dash.Charge >= b.character.Dash.Charge/2}, true
}
