package phys

import "ringout/sim/fixed"

// mayTunnel is false for a path that sweep would not shorten.
func (m *solverBody) mayTunnel(path fixed.Vec) bool {
	return !path.Within(m.safeReach) && !m.embedded && m.model.Motion != Kinematic
}

// setClearance notes how far the body's hull is from any static, at least, along either axis.
func (m *solverBody) setClearance(clearance fixed.Num) {
	m.staticClearance = clearance - anchorReach
	m.safeReach = max(min(m.staticClearance-1, m.model.innerRadius/4, speculativeDistance), 0)
}

// sweep is continuous collision: it shortens a path that would tunnel through
// scenery. Speculative contacts are chosen before the tick is solved, so they miss
// what lies in the way of a body that is struck or crushed during it.
func (s *Solver) sweep(m *solverBody, b *Body, path fixed.Vec) fixed.Vec {
	sp := s.space
	if sp.hasOneWay && b.Flags&DropThrough == 0 && path.Y < min(m.path.Y, 0)-speculativeDistance {
		foot := fixed.V(b.Pos.X, m.bounds.Min.Y+oneWayTolerance)
		if hit, ok := s.Cast(foot, foot.Add(path), Filter{NoBodies: true, OneWay: true}); ok {
			if i, _ := hit.Collider.Static(); sp.statics[i].oneWay {
				path = stopShort(b, path, hit.Point.Sub(foot), hit.Normal, oneWayTolerance)
			}
		}
	}

	// A fast body looks ahead of its centre, so that it stops at a wall and not half in it.
	clearance, probe := m.model.innerRadius*3/4, path
	if path.X.Abs()+path.Y.Abs() > m.model.innerRadius/2 {
		ahead, _ := path.Unit()
		probe = path.Add(ahead.Scale(clearance))
	}
	if max(probe.X.Abs(), probe.Y.Abs()) < m.staticClearance {
		return path
	}
	if hit, ok := s.Cast(b.Pos, b.Pos.Add(probe), Filter{NoBodies: true}); ok {
		return stopShort(b, path, hit.Point.Sub(b.Pos), hit.Normal, clearance)
	}
	return path
}

// stopShort ends a path at a clearance from the surface that it would reach
// after toHit, and takes away the body's speed into that surface.
func stopShort(b *Body, path, toHit, normal fixed.Vec, clearance fixed.Num) fixed.Vec {
	b.Vel = b.Vel.Sub(normal.Scale(min(b.Vel.Dot(normal), 0)))
	free, closing := -toHit.Dot(normal)-clearance, -path.Dot(normal)
	if free <= 0 {
		return fixed.Vec{}
	}
	return path.Scale(free.Div(max(closing, free)))
}
