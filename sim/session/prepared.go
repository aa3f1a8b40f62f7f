package session

import (
	"ringout/sim"
	"ringout/sim/bot"
)

// Prepared is the slow part of starting a match, which any goroutine can do ahead: its rules, its
// bots' graphs and its first world. It serves for one session.
type Prepared struct {
	state Stepper
	bots  *bot.Controller
}

// Prepare fails for a match that cannot be played.
func Prepare(content *sim.Content, setup sim.Setup) (*Prepared, error) {
	p := new(Prepared)
	if err := p.state.Open(content, setup, Options{}); err != nil {
		return nil, err
	}
	p.bots = bot.New(p.state.Sim, setup.Seed)
	return p, nil
}

// Stage is the one that the match will have.
func (p *Prepared) Stage() *sim.Stage { return p.state.Stage }

// View is of its tick 0.
func (p *Prepared) View() *sim.View { return p.state.View() }
