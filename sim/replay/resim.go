package replay

import (
	"fmt"

	"ringout/sim"
)

// CheckRules says why the replay cannot be simulated again, if it cannot.
func (r *Round) CheckRules() error {
	if r.Rules != sim.RulesVersion {
		return fmt.Errorf("it was recorded under version %d of the rules, and this Ringout has version %d: "+
			"it can only be watched", r.Rules, sim.RulesVersion)
	}
	return nil
}

// Verify steps the recorded inputs through the whole round, compares every
// hash, and leaves the last frame in world. The content is that of Sources.
func (r *Round) Verify(content *sim.Content, world *sim.World) error {
	for i := range r.chunks {
		if _, err := r.View(r.chunks[i].first); err != nil {
			return err
		}
	}
	return r.simulate(content, world, 0, r.Frames-1)
}

// WorldAt makes world that of a frame, from which the match can go on.
func (r *Round) WorldAt(content *sim.Content, world *sim.World, frame int32) error {
	frame = min(max(frame, 0), r.Frames-1)
	start := r.chunkOf(frame)
	for !r.chunks[start].keyframe {
		start--
	}
	return r.simulate(content, world, start, frame)
}

func (r *Round) simulate(content *sim.Content, world *sim.World, start int, until int32) error {
	if err := r.CheckRules(); err != nil {
		return err
	}
	match, err := sim.New(content, r.Setup)
	if err != nil {
		return damaged("%v", err)
	}
	for _, ch := range r.chunks[start : r.chunkOf(until)+1] {
		frames := min(ch.frames, until+1-ch.first)
		if err := ch.simulate(match, world, frames); err != nil {
			return err
		}
		if got := world.Hash(); frames == ch.frames && got != ch.hash {
			return fmt.Errorf("the match diverges from the recording by tick %d: its hash is %016x, not %016x",
				world.Tick, got, ch.hash)
		}
	}
	return nil
}

func (ch *chunk) simulate(match *sim.Sim, world *sim.World, frames int32) error {
	snapshot, tables, err := ch.open()
	if err != nil {
		return err
	}
	if ch.keyframe {
		if len(snapshot) == 0 {
			match.Begin(world)
		} else if err := match.Restore(world, snapshot); err != nil {
			return damaged("its snapshot: %v", err)
		}
	}
	return ch.eachStep(tables, frames, match.Seats(), func(inputs []sim.Input) { match.Step(world, inputs) })
}
