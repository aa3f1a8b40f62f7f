package replay

import (
	"errors"

	"ringout/sim"
)

// InputsOf are a seat's inputs from tick 1 on, in a round that was played through from its beginning.
// They can be read under any rules.
func (r *Round) InputsOf(p sim.PlayerID) (inputs []sim.Input, err error) {
	for i, ch := range r.chunks {
		snapshot, tables, err := ch.open()
		if err != nil {
			return nil, err
		}
		if len(snapshot) > 0 || ch.keyframe && i > 0 {
			return nil, errors.New("it was not played through from the beginning")
		}
		keep := func(step []sim.Input) { inputs = append(inputs, step[p]) }
		if err := ch.eachStep(tables, ch.frames, len(r.Stage.Seats), keep); err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

// eachStep visits the inputs that led to each of the chunk's first frames. None led to a keyframe.
func (ch *chunk) eachStep(tables *coder, frames int32, seats int, visit func([]sim.Input)) error {
	if ch.keyframe {
		frames--
	}
	inputs := make([]sim.Input, seats)
	for range frames {
		for seat := range inputs {
			tables.input(seat, &inputs[seat], inputs[seat])
		}
		if tables.invalid {
			return damaged("the inputs from frame %d on cannot be read", ch.first)
		}
		visit(inputs)
	}
	return nil
}

func (c *coder) input(seat int, in *sim.Input, was sim.Input) {
	c.row(inputTables + seat)
	number(c, &in.Aim, was.Aim)
	number(c, &in.Buttons, was.Buttons)
	number(c, &in.Move, was.Move)
}
