package frozen

import (
	"iter"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/fixed"
)

// EveryArena yields scrapyard and then each built-in map, by name, for what must hold on all of them.
func EveryArena() iter.Seq2[string, *sim.Content] {
	return func(yield func(string, *sim.Content) bool) {
		if !yield("scrapyard", must(Scrapyard().Content("scrapyard"))) {
			return
		}
		builtIn := must(assets.Load())
		for _, m := range builtIn.Maps() {
			if !yield(m.Name, must(builtIn.Content(m.Name))) {
				return
			}
		}
	}
}

// Wreck is a random input that brings an arena down: it always fires and throws.
func Wreck(random *fixed.Rand) sim.Input {
	return sim.Input{
		Aim: fixed.Angle(random.Uint32()), Move: sim.Axis(random.Below(3)-1) * sim.FullMove,
		Buttons: sim.Fire | sim.Grenade | sim.Jump*sim.Buttons(random.Below(2)),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
