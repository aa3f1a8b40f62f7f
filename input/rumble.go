package input

import (
	"time"

	"ringout/sim"
)

// Rumble is one vibration of one pad. Strengths run from 0 to 1.
type Rumble struct {
	Pad          int  // the system's ID, as in PadState
	Phone        bool // the pad is one
	Heavy, Light float64
	Length       time.Duration
}

// Rumble vibrates the pads of the seats that a view's events concern.
func (h *Hub) Rumble(view *sim.View) {
	for _, seat := range h.seats {
		d := seat.Device()
		if !d.IsPad() || !h.Connected(d) || int(seat.player) >= len(view.Brawlers) {
			continue
		}
		var strongest Rumble
		for _, e := range view.Events {
			r := rumbleFor(e, &view.Brawlers[seat.player])
			if r.Heavy+r.Light > strongest.Heavy+strongest.Light {
				strongest = r
			}
		}
		// A new rumble replaces the old, so a shot's short one must not cut a hit's short.
		p := &h.pads[d-firstPad]
		if strongest.Length > p.rumbleLeft {
			strongest.Pad, p.rumbleLeft = p.id, strongest.Length
			strongest.Phone = h.IsPhone(d)
			h.rumbles = append(h.rumbles, strongest)
		}
	}
}

// Rumbles returns those that have been asked for since the last Update.
func (h *Hub) Rumbles() []Rumble { return h.rumbles }

func rumbleFor(e sim.Event, me *sim.BrawlerView) Rumble {
	rumble := func(heavy, light float64, ms time.Duration) Rumble {
		return Rumble{Heavy: min(heavy, 1), Light: min(light, 1), Length: ms * time.Millisecond}
	}
	power, mine, other := e.Power.Float(), e.Player == me.Player, e.Other == me.Player
	switch {
	case e.Type == sim.Shot && mine:
		return rumble(0, 0.25, 45)
	case e.Type == sim.Dashed && mine:
		return rumble(0.3*power, 0.4, 90)
	case e.Type == sim.Struck && mine:
		return rumble(0.2+power/60, 0.3, 100)
	case e.Type == sim.Knocked && (mine || other):
		return rumble(0.4+0.6*power, 0.6, 200)
	case e.Type == sim.Cracked && mine:
		return rumble(0.5, 0.9, 220)
	case e.Type == sim.Launched && mine:
		return rumble(0.9, 0.8, 320)
	case e.Type == sim.Launched && other:
		return rumble(0.5, 0.8, 210)
	case e.Type == sim.Parried && mine:
		return rumble(0.1, 1, 110)
	case e.Type == sim.Pounded && mine:
		return rumble(0.3+power/5, 0.3, 160)
	case (e.Type == sim.Grabbed || e.Type == sim.WallJumped) && mine:
		return rumble(0.15, 0.3, 50)
	case e.IsDeath() && mine:
		return rumble(1, 0.8, 400)
	case e.IsDeath() && other:
		return rumble(0.2, 0.7, 130)
	case e.Type == sim.Blasted && me.Status == sim.Alive:
		if near := 1 - e.Pos.Sub(me.Pos).Len().Float()/(2*power); near > 0 {
			return rumble(near, near/2, 220)
		}
	}
	return Rumble{}
}
