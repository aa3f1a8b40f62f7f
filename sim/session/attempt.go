package session

import (
	"bytes"
	"errors"

	"ringout/sim"
	"ringout/sim/replay"
)

// Attempt is a trial, played as often as one likes. Its clock starts with the player's first move.
type Attempt struct {
	state   Stepper
	content *sim.Content
	inputs  []sim.Input // the player's, from tick 1
	started bool
	held    sim.Input       // while waiting
	seats   [1]sim.PlayerID // sim.Challenger
}

// NewAttempt prepares the trial of some content. Of the player's seat it takes the name, the colour and the hat.
func NewAttempt(content *sim.Content, player sim.Seat) (*Attempt, error) {
	if content.Trial == nil {
		return nil, errors.New("the content holds no trial")
	}
	setup := content.Trial.Setup(&content.Map)
	seat := &setup.Seats[sim.Challenger]
	seat.Name, seat.Colour, seat.Hat = player.Name, player.Colour, player.Hat
	rules, err := sim.New(content, setup)
	if err != nil {
		return nil, err
	}
	a := &Attempt{content: content, inputs: make([]sim.Input, 0, content.Trial.Medals.Bronze)}
	a.state.Begin(rules, nil)
	a.Restart()
	return a, nil
}

// Restart goes back to tick 0. What is still held from the last try does not start the clock.
func (a *Attempt) Restart() {
	a.state.Sim.Begin(&a.state.World)
	a.state.Events, a.state.viewValid = a.state.Events[:0], false
	a.started = false
	a.inputs, a.held = a.inputs[:0], sim.Input{Buttons: ^sim.Buttons(0), Move: sim.FullMove}
}

// Advance implements Session.
func (a *Attempt) Advance(inputs []sim.Input) bool {
	in := inputs[0]
	if !a.started {
		pressed := in.Buttons &^ a.held.Buttons &^ (sim.Cancel | sim.Taunt)
		steered := in.Move != 0 && a.held.Move == 0
		a.held = in
		if pressed == 0 && !steered {
			return false
		}
		a.Start()
	}
	a.step(in)
	return true
}

func (a *Attempt) step(in sim.Input) {
	if a.state.World.Phase != sim.Over {
		a.inputs = append(a.inputs, in)
	}
	a.state.Inputs[sim.Challenger] = in
	a.state.Step()
}

// Waiting reports whether the clock has yet to start.
func (a *Attempt) Waiting() bool { return !a.started }

// Start starts the clock without waiting for a move.
func (a *Attempt) Start() { a.started = true }

// Rules are those of the trial.
func (a *Attempt) Rules() *sim.Sim { return a.state.Sim }

// World is the try as it stands. It must not be changed.
func (a *Attempt) World() *sim.World { return &a.state.World }

// Stage implements Session.
func (a *Attempt) Stage() *sim.Stage { return a.state.Stage }

// Seats implements Session.
func (a *Attempt) Seats() []sim.PlayerID { return a.seats[:] }

// View implements Session.
func (a *Attempt) View() *sim.View { return a.state.View() }

// Inspect implements Session.
func (a *Attempt) Inspect(debug *sim.Debug) { a.state.Sim.Inspect(&a.state.World, debug) }

// Status implements Session.
func (*Attempt) Status() Status { return Status{} }

// Replay writes the try so far as a replay, dated in Unix seconds.
func (a *Attempt) Replay(date int64) ([]byte, error) {
	var file bytes.Buffer
	writer, err := replay.NewWriter(&file, a.content, *a.state.Sim.Setup(), date)
	if err != nil {
		return nil, err
	}
	again := new(Stepper)
	again.Begin(a.state.Sim, nil)
	writer.Add(nil, &again.World, again.View())
	for _, in := range a.inputs {
		again.Inputs[sim.Challenger] = in
		again.Step()
		writer.Add(again.Inputs, &again.World, again.View())
	}
	err = writer.Close()
	return file.Bytes(), err
}
