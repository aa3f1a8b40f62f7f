package rollback

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

const (
	// errorDecay is the share of an error that is left after a tick: a twentieth after a quarter of a second.
	errorDecay = fixed.One * 82 / 100
	// maxSmoothed is the largest error that is smoothed. A brawler sliding
	// further, through walls, misleads more than one that jumps.
	maxSmoothed = 5 * fixed.One
)

// smoother is error smoothing: whatever a rollback moved is drawn where it would
// have been, and then ever nearer to where it is. The simulation never sees this.
type smoother struct {
	was      sim.View // the tick last shown, as it was before the rollback
	brawlers [sim.MaxPlayers]visualError
	props    []visualError
	bodies   [sim.MaxMapBodies]visualError
}

// visualError is how far from its true pose something is drawn.
type visualError struct {
	sim.Pose
	id sim.EntityID // of a prop, or the life of a brawler or a body
}

func (s *visualError) add(was, is sim.Pose) {
	s.Pos, s.Angle = s.Pos.Add(was.Pos.Sub(is.Pos)), s.Angle+was.Angle-is.Angle
	if max(s.Pos.X.Abs(), s.Pos.Y.Abs()) > maxSmoothed {
		s.Pose = sim.Pose{}
	}
}

func (s *visualError) decay() {
	// Rounding toward zero lets the error reach it.
	s.Pos = fixed.V(s.Pos.X*errorDecay/fixed.One, s.Pos.Y*errorDecay/fixed.One)
	s.Angle = fixed.Angle(fixed.Num(s.Angle) * errorDecay / fixed.One)
}

func (m *smoother) before(view *sim.View) { m.was.CopyFrom(view) }

// after takes the tick given to before, as the rollback has remade it.
func (m *smoother) after(view *sim.View) {
	if view.Tick != m.was.Tick {
		m.brawlers, m.props = [sim.MaxPlayers]visualError{}, m.props[:0]
		clear(m.bodies[:])
		return
	}
	for seat := range view.Brawlers {
		was, is := &m.was.Brawlers[seat], &view.Brawlers[seat]
		if was.Status == sim.Alive && is.Status == sim.Alive && was.Life == is.Life {
			from, to := sim.Pose{Pos: was.Pos, Angle: was.Aim}, sim.Pose{Pos: is.Pos, Angle: is.Aim}
			m.brawlers[seat].of(is.Life).add(from, to)
		}
	}
	for i, is := range view.Bodies {
		if was := &m.was.Bodies[i]; was.There && was.Life == is.Life {
			m.bodies[i].of(is.Life).add(was.Pose, is.Pose)
		}
	}
	for _, is := range view.Props {
		was := findProp(m.was.Props, is.ID)
		if was == nil || was.Pose == is.Pose {
			continue
		}
		i := slices.IndexFunc(m.props, func(s visualError) bool { return s.id == is.ID })
		if i < 0 {
			i, m.props = len(m.props), append(m.props, visualError{id: is.ID})
		}
		m.props[i].add(was.Pose, is.Pose)
	}
}

// of forgets the error of any other life.
func (s *visualError) of(life uint16) *visualError {
	if s.id != sim.EntityID(life) {
		*s = visualError{id: sim.EntityID(life)}
	}
	return s
}

// apply decays every error by a tick's worth and moves the view by what is left.
func (m *smoother) apply(view *sim.View) {
	for seat := range view.Brawlers {
		b := &view.Brawlers[seat]
		s := m.brawlers[seat].of(b.Life)
		s.decay()
		b.Pos, b.Grip, b.Aim = b.Pos.Add(s.Pos), b.Grip.Add(s.Pos), b.Aim+s.Angle
	}
	for i := range view.Bodies {
		b := &view.Bodies[i]
		s := m.bodies[i].of(b.Life)
		s.decay()
		b.Pos, b.Angle = b.Pos.Add(s.Pos), b.Angle+s.Angle
	}
	live := m.props[:0]
	for _, s := range m.props {
		s.decay()
		if prop := findProp(view.Props, s.id); prop != nil && s.Pose != (sim.Pose{}) {
			prop.Pos, prop.Angle = prop.Pos.Add(s.Pos), prop.Angle+s.Angle
			live = append(live, s)
		}
	}
	m.props = live
}

func findProp(props []sim.PropView, id sim.EntityID) *sim.PropView {
	for i := range props {
		if props[i].ID == id {
			return &props[i]
		}
	}
	return nil
}
