package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

func (b *bot) route(here nav.Place) {
	// The way to a distant goal starts the same wherever exactly it is, and is dear to find.
	const distant = 40 * fixed.One
	moved := b.goal.Floor != b.routedTo.Floor && distance(b.nav.Point(b.goal, b.now), b.body.Pos) < distant
	if !moved && here.Floor != b.goal.Floor && here.Floor == b.segment.From.Floor && b.reroute.Running(b.now) {
		return
	}
	if b.keepsRoute && here.Floor != b.goal.Floor {
		if here.Floor != b.segment.From.Floor {
			b.segment = nav.Segment{From: b.nav.Safe(here), To: b.nav.Safe(here)}
		}
		return
	}
	segment, final := b.nav.Route(here, b.goal, b.avoid, b.now)
	if segment.Jumps() && !segment.Like(b.awaited) {
		b.awaited, b.waited = segment, 0
	}
	b.segment, b.routedTo, b.reroute = segment, b.goal, b.now.After(sim.TickRate)
	if !final {
		b.reroute = b.now.After(thinkEvery)
	}
}

// relocate finds its places again after the floors have changed, and thinks again about any that has gone.
func (b *bot) relocate() {
	if b.version == b.nav.Version() {
		return
	}
	b.version = b.nav.Version()
	jumped, lost := b.segment.Jumps(), false
	for _, p := range [...]*nav.Place{&b.segment.From, &b.segment.To, &b.trajectory.To} {
		before := *p
		*p = b.nav.Relocate(before)
		lost = lost || (p.X-before.X).Abs()+(p.Y-before.Y).Abs() > takeOffRange
	}
	others := [...]*nav.Place{&b.goal, &b.routedTo, &b.avoid.From, &b.avoid.To, &b.awaited.From, &b.awaited.To}
	for _, p := range others {
		*p = b.nav.Relocate(*p)
	}
	b.flying = b.flying && b.trajectory.To.Floor != nav.NoFloor
	if lost || jumped != b.segment.Jumps() {
		b.reroute, b.recheck = 0, 0
	}
}
