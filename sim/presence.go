package sim

// readInputs finds each player's presses by edge detection, and voids what an absent or stunned one says.
func readInputs(f *Frame, inputs []Input) {
	for i := range f.seated() {
		a := &f.actors[i]
		last := a.player.Input
		in := Input{Aim: last.Aim, Buttons: Absent}
		if i < len(inputs) && !inputs[i].Buttons.Has(Absent) {
			in = inputs[i]
			in.Move = min(max(in.Move, -FullMove), FullMove)
		}
		a.player.Input = in
		a.held, a.pressed, a.move = in.Buttons, in.Buttons&^last.Buttons, in.Move
		if a.Stun.Running(f.Tick) {
			a.loseControl()
		}
	}
}

func (a *actor) loseControl() { a.held, a.pressed, a.move = a.held&Absent|Cancel, 0, 0 }

// trackPresence removes players who stay absent, and lets them back in.
func trackPresence(f *Frame) {
	for i := range f.seated() {
		a := &f.actors[i]
		p := a.player
		switch {
		case !a.held.Has(Absent):
			p.Away = 0
			if p.Status == Vacant || p.Status == Removed {
				admit(f, a)
			}
		case p.Status != Vacant:
			p.Away++
			if p.Away == f.mode.Absence {
				remove(f, a)
			}
		}
	}
}

// admit puts a player in line for a brawler, if they may still have one.
func admit(f *Frame, a *actor) {
	if a.player.Status == Vacant {
		a.player.Lives = fewestLives(f)
	}
	a.player.Status = Dead
	if a.player.Fate == Eliminated {
		a.player.Status = Out
	}
	for _, other := range f.seated() {
		f.HasOpponents = f.HasOpponents || other.player.Status != Vacant && !a.side.Has(other.id)
	}
}

// fewestLives is what a latecomer starts with, so that arriving is no way to win.
func fewestLives(f *Frame) int32 {
	fewest := f.mode.Lives
	for _, a := range f.seated() {
		if p := a.player; p.Status != Vacant && p.Fate == Contending {
			fewest = min(fewest, p.Lives)
		}
	}
	return fewest
}

func remove(f *Frame, a *actor) {
	f.EmitFor(a.id, Event{Type: Left, Pos: a.body.Pos})
	if a.alive() {
		// Pulling the plug is no way out of a losing fight.
		if firstAbsent := f.Tick - Tick(a.player.Away) + 1; a.Credit.Until.Running(firstAbsent) {
			die(f, a, a.Credit.Cause, Event{Type: RangOut})
		} else {
			despawn(f, a, Removed)
		}
	}
	if f.Phase == Overtime { // or leaving would be a shelter from the closing bounds
		a.player.eliminate(f.Tick)
	}
	a.player.Status = Removed
}
