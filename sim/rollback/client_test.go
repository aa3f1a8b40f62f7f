package rollback_test

import (
	"errors"
	"slices"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/rollback"
)

func still(sim.PlayerID) sim.Input { return sim.Input{} }

// duel is a long match of two players who stand still until told otherwise.
func duel(t *testing.T, w conditions) (n *network, a, b *client) {
	n = newNetwork(t, setupFor("rumble", 1, 600, 2))
	a, b = n.join(w, 0), n.join(w, 1)
	a.play, b.play = still, still
	return n, a, b
}

func flagged(seat sim.PlayerID, flag sim.Buttons) func([]sim.Input, *sim.View) bool {
	return func(inputs []sim.Input, _ *sim.View) bool { return inputs[seat].Buttons.Has(flag) }
}

// neverStalls fails the test if c ever shows anything but the next tick.
func neverStalls(t *testing.T, c *client) {
	last := c.View().Tick
	c.watch = func(v *sim.View) {
		if v.Tick != last+1 || v.Tick-c.Confirmed().World.Tick >= rollback.MaxRollback {
			t.Fatalf("a bystander went from tick %d to %d, with %d confirmed", last, v.Tick, c.Confirmed().World.Tick)
		}
		last = v.Tick
	}
}

func TestAPressShowsWithinTwoTicks(t *testing.T) {
	for _, w := range []conditions{nearby, lossy} {
		n, a, _ := duel(t, w)
		n.untilTick(60)
		pressed := a.View().Tick + 1
		a.play = func(sim.PlayerID) sim.Input { return sim.Input{Move: sim.FullMove} }
		n.until("it moved", func() bool { return a.View().Brawlers[0].Move != 0 })
		if delay := a.View().Tick - pressed; delay > rollback.MaxDelay {
			t.Errorf("round trip %d ms: the press showed after %d ticks", w.roundTrip/milli, delay)
		}
	}
}

func TestClocksAreCorrectedGently(t *testing.T) {
	for _, drift := range []micros{-20, 20} {
		n, a, _ := duel(t, far)
		a.drift = drift
		n.untilTick(1)
		neverStalls(t, a)
		n.untilTick(30 * sim.TickRate)
		if a.peer.Late() > 0 {
			t.Errorf("a clock %d thousandths off made %d inputs late", drift, a.peer.Late())
		}
	}
}

func TestAClientFindsItsPlaceAfterThePingChanges(t *testing.T) {
	n, a, _ := duel(t, nearby)
	for _, roundTrip := range []micros{300 * milli, 20 * milli} {
		a.conditions.roundTrip = roundTrip
		n.untilTick(n.server.World().Tick + 2*sim.TickRate)
		late := a.peer.Late()
		n.untilTick(n.server.World().Tick + 2*sim.TickRate)
		ahead := micros(a.View().Tick-a.Confirmed().World.Tick) * tickLength
		if a.peer.Late() > late || ahead > roundTrip+15*tickLength {
			t.Errorf("at %d ms: %d more inputs late, and predicting %d ms",
				roundTrip/milli, a.peer.Late()-late, ahead/milli)
		}
	}
}

func TestALateInputRepeatsThenCancelsThenIsAbsent(t *testing.T) {
	n, a, b := duel(t, far)
	held := sim.Input{Aim: fixed.QuarterTurn, Buttons: sim.Dash}
	a.play = func(sim.PlayerID) sim.Input { return held }
	n.untilTick(60)
	neverStalls(t, b)
	a.up.cut = true
	n.until("an input was late", func() bool { return a.peer.Late() > 0 })
	first := n.server.World().Tick
	n.untilTick(300)

	cancelled := n.firstTick(first, flagged(0, sim.Cancel))
	if cancelled != first+6 || n.inputs[cancelled-1][0] != held ||
		n.inputs[cancelled][0] != (sim.Input{Aim: held.Aim, Buttons: sim.Cancel}) {
		t.Errorf("late from tick %d: cancelled on %d with %+v", first, cancelled, n.inputs[cancelled-1:cancelled+1])
	}
	// The last packet left on tick 60, and took 75 ms.
	if absent := n.firstTick(first, flagged(0, sim.Absent)); absent < 60+120 || absent > 60+120+6 {
		t.Errorf("silent from tick 60, and flagged absent on %d", absent)
	}
	if n.firstTick(1, func(_ []sim.Input, v *sim.View) bool { return count(v.Events, sim.Dashed) > 0 }) > 0 {
		t.Error("losing the connection released the charge")
	}
}

func TestAKilledClientIsRemovedAndNobodyWaits(t *testing.T) {
	n, a, b := duel(t, lossy)
	n.untilTick(100)
	neverStalls(t, b)
	a.frozen, a.up.inFlight = true, nil
	a.peer.Leave()
	n.untilTick(200)

	absent := n.firstTick(1, flagged(0, sim.Absent))
	removed := n.firstTick(1, func(_ []sim.Input, v *sim.View) bool { return v.Brawlers[0].Status == sim.Removed })
	if absent != 101 || removed != 115 {
		t.Errorf("flagged on tick %d and removed on %d, want 101 and its 15th absent tick, 115", absent, removed)
	}
	if got := b.View().Brawlers[0].Status; got != sim.Removed {
		t.Errorf("the other player sees status %d", got)
	}
}

func TestComingBackToTheSameSeatAndScore(t *testing.T) {
	outages := map[string]func(n *network, c *client, away bool){
		"a hidden tab":   func(_ *network, c *client, away bool) { c.frozen = away },
		"a lost network": func(_ *network, c *client, away bool) { c.up.cut, c.down.cut = away, away },
		"a new connection": func(_ *network, c *client, away bool) {
			if c.up.cut, c.down.cut, c.up.inFlight = away, away, nil; away {
				c.peer.Leave()
			} else {
				c.connect()
			}
		},
	}
	for name, set := range outages {
		t.Run(name, func(t *testing.T) {
			n, a, b := duel(t, far)
			// Running off the stage is the quickest way to a score that is not zero.
			a.play = func(sim.PlayerID) sim.Input { return sim.Input{Move: -sim.FullMove} }
			n.until("it fell", func() bool { return a.View().Brawlers[0].Score < 0 })
			a.play = still
			neverStalls(t, b)

			set(n, a, true)
			n.untilTick(n.server.World().Tick + 10*sim.TickRate)
			if b.View().Brawlers[0].Status != sim.Removed || !a.frozen && !a.Status().Waiting {
				t.Fatalf("while away, its status is %d and it says %+v", b.View().Brawlers[0].Status, a.Status())
			}
			set(n, a, false)
			n.untilTick(n.server.World().Tick + 3*sim.TickRate)
			for _, c := range n.clients {
				if got := c.View().Brawlers[0]; got.Status != sim.Alive || got.Score != -1 || c.Status().Waiting {
					t.Errorf("seat %v sees status %d and score %d, and says %+v",
						c.Seats(), got.Status, got.Score, c.Status())
				}
			}
			if len(n.desyncs) > 0 || a.snapshots != 1 {
				t.Errorf("%d divergences and %d snapshots, want 0 and 1", len(n.desyncs), a.snapshots)
			}
		})
	}
}

func TestJoiningLateToPlayOrWatch(t *testing.T) {
	setup := setupFor("rumble", 2, 8, 4)
	setup.Seats[1].Level, setup.Seats[2].Vacant, setup.Seats[3].Vacant = sim.Normal, true, true
	n := newNetwork(t, setup)
	first := n.join(lossy, 0)
	n.untilTick(200)
	pair, spectator := n.join(lossy, 2, 3), n.join(lossy)
	n.untilTick(330)
	for _, seat := range pair.Seats() {
		if got := first.View().Brawlers[seat].Status; got == sim.Vacant {
			t.Errorf("seat %d is still vacant", seat)
		}
	}
	n.finish()

	// What they record begins at the snapshot, and is then the same as anyone's.
	for _, c := range []*client{pair, spectator} {
		from := c.frames[0]
		if from.tick < 200 || from.stepped || !slices.Equal(c.frames[1:], first.frames[from.tick+1:]) {
			t.Errorf("seats %v recorded %d frames from %+v, which are not the first player's",
				c.Seats(), len(c.frames), from)
		}
	}
}

func TestOnlyConfirmedTicksAreRecorded(t *testing.T) {
	n := newNetwork(t, setupFor("rumble", 3, 3, 2))
	a, _ := n.join(lossy, 0), n.join(lossy, 1)
	n.finish()

	rules := n.rules()
	var world sim.World
	rules.Begin(&world)
	want := []frame{{0, world.Hash(), false}}
	for _, inputs := range n.inputs[1:] {
		rules.Step(&world, inputs)
		want = append(want, frame{world.Tick, world.Hash(), true})
	}
	if !slices.Equal(a.frames, want) {
		t.Errorf("recorded %d frames, which are not the server's %d", len(a.frames), len(want))
	}
}

func TestAPlantedDesyncIsRestoredWithEvidence(t *testing.T) {
	// The short match is over before the first hash falls due.
	for _, length := range []sim.Ticks{240, 40} {
		setup := setupFor("rumble", 4, 0, 1)
		setup.Length = length
		n := newNetwork(t, setup)
		var wrong sim.World
		n.rules().Begin(&wrong)
		wrong.Rand.State++
		honest, desynced := n.join(lossy, 0), n.joinFrom(&wrong, lossy)
		n.finish()

		if len(n.desyncs) != 1 || desynced.snapshots != 1 || honest.snapshots != 0 {
			t.Fatalf("%d divergences, and snapshots %d and %d; want 1, 1 and 0",
				len(n.desyncs), desynced.snapshots, honest.snapshots)
		}
		d, rules := n.desyncs[0], n.rules()
		var world sim.World
		if err := rules.Restore(&world, d.Before); err != nil {
			t.Fatal(err)
		}
		for _, inputs := range d.Inputs {
			rules.Step(&world, inputs)
		}
		if d.Tick != sim.Tick(min(length, 60)) || world.Hash() != d.Want || d.Got == d.Want {
			t.Errorf("the evidence for tick %d leads to %x, and says want %x, got %x",
				d.Tick, world.Hash(), d.Want, d.Got)
		}
		if !slices.IsSortedFunc(desynced.frames, func(a, b frame) int { return int(a.tick - b.tick) }) {
			t.Error("the snapshot made the recording go backwards")
		}
	}
}

func TestAServerThatGoesAwayEndsTheSession(t *testing.T) {
	n, a, _ := duel(t, far)
	n.untilTick(100)
	a.up.cut, a.down.cut = true, true
	n.untilTick(200)
	if ahead := a.View().Tick - a.Confirmed().World.Tick; ahead != rollback.MaxRollback || !a.Status().Waiting {
		t.Errorf("cut off, it is %d ticks ahead and says %+v", ahead, a.Status())
	}
	a.err = errors.New("gone")
	n.untilTick(202)
	if last := a.frames[len(a.frames)-1]; !errors.Is(a.Status().Err, a.err) || last.tick != 100 {
		t.Errorf("it says %v, having recorded up to tick %d", a.Status().Err, last.tick)
	}
}

func TestALatecomerIsJoiningUntilItHasCaughtUp(t *testing.T) {
	n, _, _ := duel(t, nearby)
	n.untilTick(30)
	late := n.join(far)
	before := late.Status().Joining
	if n.untilTick(90); !before || late.Status().Joining {
		t.Errorf("it was joining at first: %v; and a second later: %v", before, late.Status().Joining)
	}
}
