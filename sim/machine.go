package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// At is where a machine is when a tick ends. It follows from the tick alone,
// so no error builds up over a match.
func (m *Machine) At(t Tick) Pose {
	pose := Pose{Pos: m.Centre, Angle: m.Angle + fixed.Degrees(PerTick(m.Spin*fixed.Num(t)))}
	if m.Trip > 0 {
		phase := fixed.Degrees(fixed.Ratio(180*int64(t%Tick(2*m.Trip)), int64(m.Trip)))
		pose.Pos = pose.Pos.Add(m.Travel.Scale((fixed.One - phase.Dir().X) / 2))
	}
	return pose
}

func (f *Frame) machineBody(i int) *phys.Body { return &f.Bodies[int(firstMachine)+i] }

func placeMachines(f *Frame) {
	for i := range f.content.Map.Machines {
		*f.machineBody(i) = f.machineAt(i, 0)
	}
}

func (s *Sim) machineAt(i int, t Tick) phys.Body {
	pose := s.content.Map.Machines[i].At(t)
	return phys.Body{Pos: pose.Pos, Rot: pose.Angle.Dir(), Model: s.machineModel(i), Flags: phys.Live}
}

// driveMachines gives each machine the speed that takes it to its next pose.
func driveMachines(f *Frame) {
	for i := range f.content.Map.Machines {
		m, body := &f.content.Map.Machines[i], f.machineBody(i)
		if !body.IsLive() {
			continue
		}
		from, to := m.At(f.Tick-1), m.At(f.Tick)
		body.Pos, body.Rot = from.Pos, from.Angle.Dir()
		body.Vel = to.Pos.Sub(from.Pos).Scale(fixed.Int(TickRate))
		body.Spin = m.Spin.Mul(fixed.Pi).DivInt(180)
	}
}
