package sim

import "ringout/sim/fixed"

// windDown is a tick after the end. Bodies come to rest and nothing else happens, so the result stands as it was.
func windDown(f *Frame) {
	clear(f.InFlight())
	f.BulletCount = 0
	f.collectActive()
	for _, a := range f.living {
		a.loseControl()
		a.Dash, a.JumpBuffer = DashState{}, 0
	}
	for _, t := range f.props {
		if !t.IsMapBody() {
			f.Prop(t).Fuse = 0
		}
	}

	driveMachines(f)
	steerBrawlers(f)
	applyPropGravity(f)
	floatBodies(f)
	applyRiderWeight(f)
	stepPhysics(f)
	readContacts(f)

	for _, a := range f.living {
		if !inBounds(f.content.Map.Bounds, a.body.Pos) { // there is no ring-out now
			a.body.Pos, a.body.Vel = f.before[a.id].pos, fixed.Vec{}
		}
	}
	removeLostProps(f)
	removeLostBodies(f)
}
