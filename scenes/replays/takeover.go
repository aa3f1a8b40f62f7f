package replays

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"ringout/assets"
	"ringout/input"
	"ringout/scenes/match"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/replay"
)

// doubleName is for the player's own seat in a replay, once a bot plays it.
const doubleName = "Your double"

// takeOver gives the player a brawler, and bots the others, from the frame on show.
func (v *viewer) takeOver(ctx *screen.Context) error {
	r := v.round
	if r.Setup.Trial != "" {
		return errors.New("a trial is played from its start; open its file to race it")
	}
	if err := r.CheckRules(); err != nil {
		return err
	}
	taken, err := v.seatToTake()
	if err != nil {
		return err
	}
	content, err := assets.Unpack(v.replay.Sources)
	if err != nil {
		return err
	}
	world := new(sim.World)
	earlier, err := count(v.replay.Rounds[:slices.Index(v.replay.Rounds, r)], len(r.Setup.Seats))
	if err != nil {
		return err
	}
	if err := r.WorldAt(content, world, v.session.Frame()); err != nil {
		return err
	}
	setup := r.Setup
	setup.Seats = reseat(r, taken, cmp.Or(strings.TrimSpace(ctx.Settings.Name), lobby.SoloName))
	v.paused = true
	return match.Start(ctx, match.Config{
		Content: content, Setup: setup, Devices: []input.Device{input.Anything},
		TakeOver: &match.TakeOver{World: world, Replay: v.name, Earlier: earlier},
		Back:     screen.Action{ID: "replay", Label: "Back to replay", Do: ctx.LeaveGameplay},
	})
}

// count adds up some rounds from their last views. Playing them again would take a third of a second in a long party.
func count(rounds []*replay.Round, seats int) (*lobby.Match, error) {
	m := &lobby.Match{Totals: make([]sim.Stats, seats)}
	for _, round := range rounds {
		last, err := round.View(round.Frames - 1)
		if err != nil {
			return nil, err
		}
		if last.Phase != sim.Over {
			continue
		}
		played := lobby.Round{Map: round.Stage.Map.Name, Ticks: last.Tick}
		for seat, b := range last.Brawlers[:min(len(last.Brawlers), seats)] {
			m.Totals[seat] = m.Totals[seat].Plus(b.Stats)
			if b.Won {
				played.Winners = append(played.Winners, sim.PlayerID(seat))
			}
		}
		m.Played = append(m.Played, played)
	}
	return m, nil
}

// seatToTake is the one that is being followed, or else the first that is in the match.
func (v *viewer) seatToTake() (sim.PlayerID, error) {
	view, seat := v.session.View(), v.follows
	playing := func(b sim.BrawlerView) bool { return b.Status == sim.Alive || b.Status == sim.Dead }
	if seat == sim.Nobody {
		seat = sim.PlayerID(slices.IndexFunc(view.Brawlers, playing))
	}
	switch {
	case view.Phase == sim.Over:
		return seat, errors.New("the match is over; go back a little first")
	case seat == sim.Nobody || !playing(view.Brawlers[seat]):
		return seat, errors.New("that player is not in the match at this moment")
	}
	return seat, nil
}

// reseat gives the player's name to the seat that they take, and to no other.
func reseat(r *replay.Round, taken sim.PlayerID, name string) []sim.Seat {
	seats := slices.Clone(r.Setup.Seats)
	for i, look := range r.Stage.Seats {
		seat := &seats[i]
		seat.Name, seat.Colour, seat.Level = look.Name, look.Colour, look.Level
		if seat.Level == sim.Person {
			seat.Level = sim.Normal
		}
		if seat.Name == name || seat.Name == lobby.SoloName {
			seat.Name = doubleName
		}
	}
	seats[taken].Name, seats[taken].Level = name, sim.Person
	return seats
}
