package scenes

import (
	"fmt"

	"ringout/input"
	"ringout/sim"
	"ringout/sim/session"
)

// exits are the ways out of a match. One that is nil is not offered.
type exits struct {
	rematch, lobby, quit func()
}

// Play goes straight into a match, dealing the devices out to its people. Call it
// after the first Update, by when the pads are known.
func (a *App) Play(content *sim.Content, setup sim.Setup, split bool) error {
	people := 0
	for _, seat := range setup.Seats {
		if seat.Level == sim.Person {
			people++
		}
	}
	if people > input.MaxSeats {
		return fmt.Errorf("at most %d can play on one machine, not %d", input.MaxSeats, people)
	}
	a.home()
	devices := a.hub.Deal(people)
	a.plan, a.split = planOf(content, setup, devices, a.settings.Name), split
	return a.startLocal(content, setup, devices, nil)
}

func (a *App) playPlan(plan *Plan) {
	devices := plan.Devices()
	if len(devices) == 1 {
		devices[0] = input.Anything // alone, a player may pick up whatever is near
	}
	content, err := a.host.Library.Content(plan.Map)
	if err == nil {
		err = a.startLocal(content, plan.Setup(a.host.Seed()), devices, nil)
	}
	a.explain(err)
}

func (a *App) explain(err error) {
	if err != nil {
		a.Notify("The match cannot start", err.Error())
	}
}

// startLocal starts a match on this machine, from its beginning or else from a world.
func (a *App) startLocal(content *sim.Content, setup sim.Setup, devices []input.Device, from *sim.World) error {
	options, left := session.Options{Countdown: session.Countdown, From: from}, func() {}
	if a.host.Record != nil {
		options.Record, left = a.host.Record(content, setup)
	}
	match, err := session.NewLocal(content, setup, options)
	if err != nil {
		left()
		return err
	}
	rematch := func() {
		setup.Seed = a.host.Seed()
		a.explain(a.startLocal(content, setup, devices, from))
	}
	a.enter(match, devices, exits{rematch, a.backToLobby, a.home}).left = left
	return nil
}

// enter shows a match, in place of any other, with a device for each of its Seats.
func (a *App) enter(match session.Session, devices []input.Device, ways exits) *bout {
	a.leaveMatch()
	a.match = newBout(match)
	a.match.exits = ways
	for i, player := range match.Seats() {
		a.match.sit(a.hub, player, devices[i])
	}
	a.hub.Suit(match.Stage())
	if a.frame.Handheld && a.ui.Tall() && !a.advised {
		a.advised = true
		a.Toast("Turn sideways to see more of the arena.")
	}
	a.push(&matchScreen{})
	a.match.frame(a)
	return a.match
}

// leaveMatch goes back to the screen that the match was started from.
func (a *App) leaveMatch() {
	if at := find[*matchScreen](a); at >= 0 {
		a.popTo(at)
	}
}

func (a *App) backToLobby() {
	a.leaveMatch()
	if find[*lobby](a) < 0 {
		a.home()
		a.openLobby()
	}
}
