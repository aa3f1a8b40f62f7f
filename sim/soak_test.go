package sim_test

import (
	"flag"
	"testing"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

var soakTicks = flag.Int("soak", 60_000, "how many ticks TestSoak plays")

// TestSoak takes every map in every mode in turn, with some seats played by bots and the rest at random.
func TestSoak(t *testing.T) {
	lib := shipped()
	ticks, matches, wanted := 0, 0, *soakTicks
	if testing.Short() {
		wanted /= 5
	}
	for ; ticks < wanted; matches++ {
		r := fixed.NewRand(uint64(matches))
		p := plannedFrom(lib, seed(uint64(matches)), seats(1+r.Below(sim.MaxPlayers)),
			seconds(sim.Ticks(5+r.Below(60))),
			builtinMap(lib.Maps()[matches%len(lib.Maps())].Name),
			mode(lib.Modes[(matches+matches/60)%len(lib.Modes)].Name))
		for i := range p.Seats {
			p.Seats[i] = sim.Seat{Character: lib.Characters[r.Below(len(lib.Characters))].Name,
				Level: sim.Level(r.Below(4))}
			if matches%7 == 0 {
				p.Seats[i].Team = sim.Team(r.Below(int(sim.MaxTeams) + 1))
			}
		}
		ticks += soak(t, p)
	}
	t.Logf("%d ticks in %d matches", ticks, matches)
}

func soak(t *testing.T, p *plan) (ticks int) {
	s, w := p.begin(t)
	bots, random, inputs := bot.New(s, p.Seed), newRandomPlayers(p.Seed, len(p.Seats)), make([]sim.Input, len(p.Seats))
	dot := phys.Circle(0) // a solid may regrow right up to a prop's centre
	fail := func(fault string) {
		t.Helper()
		t.Fatalf("%s on %s, match %d, tick %d: %s", p.Mode, p.Map.Name, p.Seed, w.Tick, fault)
	}
	for w.Phase != sim.Over {
		copy(inputs, random.next())
		for i, seat := range p.Seats {
			if seat.Level != sim.Person {
				inputs[i] = bots.Input(w, sim.PlayerID(i), seat.Level)
			}
		}
		s.Step(w, inputs)
		if err := s.Check(w); err != nil {
			fail(err.Error())
		}
		if w.Tick > sim.Tick(p.Length+s.Mode().SuddenDeath+s.Mode().Patience) {
			fail("the match has not ended")
		}
		for i := range w.Bodies {
			body := &w.Bodies[i]
			if body.IsLive() && sim.Target(i).Movable() &&
				s.Space().OverlapsExcept(phys.Placed{Shape: &dot, Pos: body.Pos}, w.Off[:]) {
				fail("a body's centre is in the scenery at " + body.Pos.X.String() + ", " + body.Pos.Y.String())
			}
		}
		for i, b := range w.InFlight() {
			if b.ID > w.LastID || i > 0 && b.ID <= w.Bullets[i-1].ID {
				fail("the bullets' ids do not rise")
			}
		}
	}
	return int(w.Tick)
}
