package phys

import "ringout/sim/fixed"

// Push gives a body an impulse of up to 1,000 at a point in the world.
func (sp *Space) Push(b *Body, impulse, at fixed.Vec) {
	m := &sp.models[b.Model]
	b.Vel = limited(b.Vel.Add(impulse.Scale(m.invMass)))
	// Past this, any body is at MaxSpin, and the product could overflow.
	const mostTorque = 4000 * fixed.One
	torque := at.Sub(b.Pos).Cross(impulse).Clamp(-mostTorque, mostTorque)
	b.Spin = (b.Spin + torque.Mul(m.invInertia)).Clamp(-MaxSpin, MaxSpin)
}
