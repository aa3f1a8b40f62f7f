package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

const manoeuvreTime sim.Ticks = 14

// manoeuvre overrides some of a bot's controls for a moment. The zero value overrides none.
type manoeuvre struct {
	from  sim.Tick
	until sim.Timer

	steers, jumps bool
	move          sim.Axis
	dash          fixed.Num // the side to which it dashes at once, if any
	waits         bool      // it neither starts a charge nor lets one go
}

// applyManoeuvre lays the manoeuvre under way over what the bot would do.
func (b *bot) applyManoeuvre(in *sim.Input) {
	if b.next.until != 0 && b.now == b.next.from {
		b.manoeuvre = b.next
	}
	m := &b.manoeuvre
	if b.now < m.from || !m.until.Running(b.now) {
		return
	}
	if m.steers {
		in.Move, in.Buttons = m.move, in.Buttons&^(sim.Jump|sim.Down)
		b.flying = b.flying && !b.me.Grounded
		b.recheck = m.until // its flight is spoilt, but is not worth mending yet
	}
	// Jump is let go on the first tick only if that is needed for a fresh press.
	if m.jumps && (b.now > m.from || !b.last.Buttons.Has(sim.Jump)) {
		in.Buttons |= sim.Jump
	}
	charging := b.me.Dash.Charge > 0
	switch {
	case m.dash != 0 && charging:
		in.Buttons &^= sim.Dash
		b.dashSide = m.dash
	case m.dash != 0 && b.me.Dash.Ready(b.now+1), m.waits && charging:
		in.Buttons |= sim.Dash
	case m.waits:
		in.Buttons &^= sim.Dash
	}
}
