package trials

import (
	"errors"
	"fmt"

	"ringout/assets"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// OfferRace verifies the replay of a trial, and offers to race it or to watch it.
func (c *Career) OfferRace(ctx *screen.Context, r *replay.Replay, watch func()) {
	toWatch := screen.Action{ID: "watch", Label: "Watch", Do: watch}
	s, err := c.against(ctx, r)
	if err != nil {
		ctx.Ask("This run is not verified", screen.Sentence(err), toWatch)
		return
	}
	title := "Verified: " + s.ghost.Medal.String() + " in " + seconds(ctx.UI, s.ghost.Ticks)
	text := fmt.Sprintf("This run of %s, by %s, wins here too. Race its ghost?", s.content.Trial.Title, s.ghost.Name)
	if s.foreign {
		text += " That trial is not installed: it comes with the run, and wins you no medal."
	}
	race := func() { notifyFailure(ctx, s.open(ctx)) }
	ctx.Ask(title, text, screen.Action{ID: "race", Label: "Race", Do: race}, toWatch)
}

// against prepares a race. A trial that is installed is judged as it is here, whatever the replay carries.
func (c *Career) against(ctx *screen.Context, r *replay.Replay) (s *Screen, err error) {
	_, missing := sim.Find(ctx.Library.Trials, "trial", r.Setup.Trial)
	s = &Screen{career: c, rival: true, foreign: missing != nil}
	if s.foreign {
		s.content, err = assets.Unpack(r.Sources)
	} else {
		s.content, err = ctx.Library.TrialContent(r.Setup.Trial)
	}
	if err == nil {
		s.ghost, err = session.VerifyRun(s.content, r.Round)
	}
	if err != nil {
		return nil, err
	}
	if s.content.Trial.Lesson {
		return nil, errors.New("it is of a room of the lesson, which has no clock")
	}
	s.ghost.Name = lobby.Printable(s.ghost.Name, lobby.MaxName) // it is a stranger's text
	if s.ghost.Name == lobby.SoloName || s.ghost.Name == "" {
		s.ghost.Name = "your rival"
	}
	return s, nil
}
