package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// opponentModel predicts another player, who is taken to go on as last seen, to
// keep its aim on the expert if it had it there, and to dash when that would hurt.
type opponentModel struct {
	held      sim.Input
	aimOffset fixed.Angle // from straight at the expert
	tracks    bool
	hops      bool
}

func newOpponentModel(b *bot, seen *sim.World, p sim.PlayerID) opponentModel {
	const widestOffset = 30 * degree
	s := b.seen(p)
	m := opponentModel{held: seen.Players[p].Input, hops: s.hopSpeed > 0}
	m.aimOffset = s.aim - seen.Body(b.id).Pos.Sub(s.pos).Angle()
	m.tracks = !b.sim.Allies(b.id, p) && -widestOffset < m.aimOffset && m.aimOffset < widestOffset
	if s.firing {
		m.held.Buttons |= sim.Fire
	}
	return m
}

// input is what the player is taken to do next in a rollout.
func (m *opponentModel) input(w *sim.World, p, expert sim.PlayerID) sim.Input {
	const strikeRange, strikeHeight = 4 * fixed.One, 2 * fixed.One
	in, them := m.held, &w.Brawlers[p]
	if w.Players[p].Status != sim.Alive || p == expert {
		return in
	}
	if m.hops {
		in.Buttons |= sim.Jump
		if them.Grounded {
			in.Buttons &^= w.Players[p].Input.Buttons & sim.Jump
		}
	}
	if !m.tracks {
		return in
	}
	to := w.Body(expert).Pos.Sub(w.Body(p).Pos)
	in.Aim = to.Angle() + m.aimOffset/2
	switch near := to.X.Abs() < strikeRange && to.Y.Abs() < strikeHeight; {
	case near && them.Dash.Charge > 0:
		in.Buttons &^= sim.Dash
	case near && w.Brawlers[expert].Cracked():
		in.Buttons |= sim.Dash
	}
	return in
}
