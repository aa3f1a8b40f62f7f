package session

import "ringout/sim"

// Absent is the input of a seat with nobody behind it.
var Absent = sim.Input{Buttons: sim.Absent}

// Stepper is a world, the step that led to it and, on demand, its view.
// A local match has one; a rollback client has two.
type Stepper struct {
	Sim    *sim.Sim
	Stage  *sim.Stage
	World  sim.World
	Inputs []sim.Input // of the last step, until the caller sets those of the next
	Events []sim.Event // of the last step

	view      sim.View
	viewValid bool
}

// Open starts a match, from what the options have prepared and from their world, if they have either.
func (s *Stepper) Open(content *sim.Content, setup sim.Setup, options Options) error {
	if options.Prepared == nil {
		rules, err := sim.New(content, setup)
		if err == nil {
			s.Begin(rules, options.From)
		}
		return err
	}
	*s = options.Prepared.state
	if options.From != nil {
		s.Load(options.From)
	}
	return nil
}

// Begin starts from the given world, or from tick 0 if that is nil.
func (s *Stepper) Begin(rules *sim.Sim, from *sim.World) {
	s.Sim, s.Stage = rules, rules.Stage()
	s.Inputs = make([]sim.Input, len(s.Stage.Seats))
	for seat, look := range s.Stage.Seats {
		if look.Vacant {
			s.Inputs[seat] = Absent
		}
	}
	if from != nil {
		s.World = *from
	} else {
		rules.Begin(&s.World)
	}
}

// Step advances the world by Inputs.
func (s *Stepper) Step() {
	// The events are copied because steppers may share a Sim.
	s.Events = append(s.Events[:0], s.Sim.Step(&s.World, s.Inputs)...)
	s.viewValid = false
}

// Load replaces the world with a snapshot.
func (s *Stepper) Load(snapshot *sim.World) {
	s.World.CopyFrom(snapshot)
	s.Events, s.viewValid = s.Events[:0], false
}

// View shows the world. It is valid until the next Step or Load.
func (s *Stepper) View() *sim.View {
	if !s.viewValid {
		s.Sim.FillView(&s.World, s.Events, &s.view)
		s.viewValid = true
	}
	return &s.view
}

// Record hands the present tick to a recorder, which may be nil.
func (s *Stepper) Record(to Recorder, inputs []sim.Input) {
	if to != nil {
		to(ConfirmedTick{Inputs: inputs, World: &s.World, View: s.View(), Stage: s.Stage})
	}
}
