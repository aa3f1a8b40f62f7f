package main

import (
	"fmt"
	"math"

	"ringout/game/internal/solve/playtest"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/script"
)

// shortest is the least that anything is held, so that no slip swallows a press.
const shortest = 2*playtest.Slip + 2

// move is a few holds at a person's pace, which are played as they are chosen.
// Its odds and its lengths, in ticks, only shape the search: any others would do, more slowly.
type move struct {
	*search
	w     *sim.World
	holds playtest.Run
	side  sim.Axis
}

func (s *search) between(least, most sim.Ticks) sim.Ticks {
	return least + sim.Ticks(s.random.IntN(int(most-least)+1))
}

func (s *search) oneIn(n int) bool { return s.random.IntN(n) == 0 }

// playMove plays one random move of those that the trial allows, up to the landing.
func (s *search) playMove(w *sim.World, rest bool) playtest.Run {
	m := &move{search: s, w: w, side: sim.FullMove}
	marks, t := s.marks(w), s.Trial()
	if len(marks) > 0 {
		toTheLeft := marks[s.random.IntN(len(marks))].X < w.Body(sim.Challenger).Pos.X
		if goesAway := s.oneIn(5); toTheLeft != goesAway {
			m.side = -m.side
		}
	}
	kinds := []func(){m.walk}
	if t.Jump {
		kinds = append(kinds, m.jump)
	}
	if t.Dash && s.Seats() > 1 {
		kinds = append(kinds, m.dash, m.dash)
	}
	if len(t.Weapons) > 0 || t.Grenades {
		kinds = append(kinds, m.shoot, m.shoot)
	}
	if rest {
		m.hold(0, 0, m.ahead(), slotTicks)
	} else {
		kinds[s.random.IntN(len(kinds))]()
	}
	const longestFall = 12 // holds
	steer := m.steer()
	for i := 0; i < longestFall && !w.Brawlers[sim.Challenger].Grounded && w.Phase != sim.Over; i++ {
		m.hold(steer, 0, m.ahead(), shortest)
	}
	return m.holds
}

func (m *move) hold(steer sim.Axis, buttons sim.Buttons, degrees int, ticks sim.Ticks) {
	aimed, _ := script.ParseWords(fmt.Sprint("aim=", degrees), 0) // to the bit as a script has it
	h := playtest.Hold{Input: sim.Input{Aim: aimed.Aim, Buttons: buttons, Move: steer}, Ticks: ticks}
	playtest.Step(m.Sim, m.w, h)
	m.holds = m.holds.With(h)
}

func (m *move) ahead() int {
	if m.side < 0 {
		return 180
	}
	return 0
}

func (m *move) steer() sim.Axis {
	return [...]sim.Axis{m.side, m.side, m.side, m.side, 0, 0, -m.side}[m.random.IntN(7)]
}

func (m *move) walk() { m.hold(m.side, 0, m.ahead(), m.between(shortest, 60)) }

func (m *move) jump() {
	if m.oneIn(3) {
		m.hold(m.side, 0, m.ahead(), m.between(shortest, 25))
	}
	character := m.Character(sim.Challenger)
	for i := range m.between(1, 2+sim.Ticks(character.Wall.Jumps)) {
		longest := sim.Ticks(26)
		if i == 1 && m.oneIn(2) { // a glide or a jet
			longest = 130
		}
		steer := m.steer()
		m.hold(steer, sim.Jump, m.ahead(), m.between(14, longest))
		m.hold(steer, 0, m.ahead(), m.between(shortest, 14))
	}
	switch {
	case character.Pound.Speed > 0 && m.oneIn(2):
		m.hold(0, sim.Down, m.ahead(), shortest)
	case len(m.Trial().Weapons) > 0 && m.oneIn(2):
		m.shoot()
	}
}

func (m *move) dash() {
	charge := m.between(shortest, 125)
	if m.oneIn(2) {
		charge = m.between(shortest, 30)
	}
	m.hold(0, sim.Dash, m.ahead(), charge)
	m.hold(0, 0, m.ahead(), 24)
}

func (m *move) shoot() {
	t, button, steer := m.Trial(), sim.Fire, sim.Axis(0)
	if len(t.Weapons) == 0 || t.Grenades && m.oneIn(4) {
		button = sim.Grenade
	}
	if m.oneIn(2) {
		steer = m.side
	}
	if len(t.Weapons) > 1 && m.oneIn(4) {
		m.hold(0, sim.Next, m.ahead(), shortest)
	}
	for range m.between(1, 3) {
		aim, length := m.aim(m.marks(m.w)), m.between(shortest, 55)
		m.hold(steer, 0, aim, shortest+4)
		if m.Content().Map.Props != nil && m.oneIn(2) { // reach for one, and then turn
			m.hold(0, button, m.aim(m.props()), 30)
		}
		m.hold(steer, button, aim, length)
		m.hold(steer, 0, aim, shortest)
	}
}

func (m *move) props() (places []fixed.Vec) {
	var view sim.View
	m.FillView(m.w, nil, &view)
	for _, p := range view.Props {
		places = append(places, p.Pos)
	}
	return places
}

// aim is at one of some places, near one, or anywhere.
func (m *move) aim(places []fixed.Vec) int {
	if len(places) == 0 || m.oneIn(3) {
		return m.random.IntN(360) - 180
	}
	to := places[m.random.IntN(len(places))].Sub(m.w.Body(sim.Challenger).Pos)
	degrees := int(math.Round(to.Angle().Radians() * 180 / math.Pi))
	if m.oneIn(2) {
		degrees += m.random.IntN(61) - 30
	}
	return degrees
}
