package sim

// TauntTime is how long a taunt lasts, and so the least time between two.
const TauntTime Ticks = 72

// taunt reports a press of Taunt. It changes nothing in the fight, and a winner may still do it.
func taunt(f *Frame) {
	for i := range f.seated() {
		a := &f.actors[i]
		if a.alive() && a.pressed.Has(Taunt) && !a.Taunting.Running(f.Tick) {
			a.Taunting = f.Tick.After(TauntTime)
			f.EmitFor(a.id, Event{Type: Taunted, Pos: a.body.Pos})
		}
	}
}
