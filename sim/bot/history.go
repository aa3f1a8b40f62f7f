package bot

import "ringout/sim"

// history is what a match's experts share: its last few worlds, and a Sim to step copies of them.
type history struct {
	sim     *sim.Sim
	experts int
	worlds  [quickestReaction + 1]sim.World // by tick
	filled  [quickestReaction + 1]bool
}

func (h *history) keep(w *sim.World) {
	i := int(w.Tick) % len(h.worlds)
	h.worlds[i].CopyFrom(w)
	h.filled[i] = true
}

func (h *history) at(tick sim.Tick) (*sim.World, bool) {
	i := int(max(tick, 0)) % len(h.worlds)
	return &h.worlds[i], h.filled[i] && h.worlds[i].Tick == tick
}
