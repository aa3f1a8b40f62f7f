package bot_test

import (
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
)

// A wall can grow back behind a bot that has gone into a goal of breakout.
func TestABotThatIsWalledInBreaksOut(t *testing.T) {
	const most = 4 * sim.TickRate
	content := arena(t, "breakout")
	for seed := range uint64(2 * len(content.Characters)) {
		m := newMatch(t, content, crowd(content, "ball", 2, seed))
		cell := m.Goal(sim.Team(1 + seed/uint64(len(content.Characters))))
		me := m.world.Body(0)
		me.Pos = fixed.V(cell.Centre().X, cell.Min.Y+m.Character(0).HalfHeight())
		outside := cell.Grown(2 * fixed.One) // past the wall
		for outside.Contains(me.Pos) && m.world.Tick < 5*most {
			m.step()
		}
		if m.world.Tick > most {
			t.Errorf("%s took too long: %s", m.Character(0).Name, m.where(0))
		}
	}
}
