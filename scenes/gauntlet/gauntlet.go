// Package gauntlet is the screen from which a run of the gauntlet starts: who runs it, with
// which seed, and the best runs so far. The run itself is a series on the match screen.
package gauntlet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ringout/assets"
	"ringout/render/ui"
	"ringout/scenes/match"
	"ringout/scenes/runs"
	"ringout/scenes/screen"
	"ringout/scenes/title"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Records are the best runs, and what is needed to add to them.
type Records struct {
	Best runs.Best
	Save func(runs.Best) error
	Now  func() time.Time
}

// ID is that of the Item.
const ID ui.ID = "gauntlet"

// Item is the gauntlet's place among the things to play alone.
func Item(records Records) title.Entry {
	s := &Screen{records: records}
	about := "Waves of bots, and a new run every day"
	return title.Entry{
		ID: ID, Label: "Gauntlet", About: about, Open: s.open, Icon: ui.Heart, Status: s.status,
	}
}

func (s *Screen) status(ctx *screen.Context) string {
	if len(s.records.Best) == 0 {
		return ""
	}
	return ctx.UI.Numbers("Waves cleared: %d", s.records.Best[0].Cleared)
}

func (s *Screen) open(ctx *screen.Context) {
	if s.room == nil {
		s.room = lobby.NewLocal(func() uint64 { return s.seed }, lobby.Profile{})
	}
	s.seatFirst(ctx, ctx.Hub.Last())
	s.phones.Open(ctx)
	if err := s.Reload(ctx); err != nil {
		match.NotifyFailure(ctx, err)
		return
	}
	ctx.Push(s).Select("start")
}

// Reload implements screen.Reloader.
func (s *Screen) Reload(ctx *screen.Context) error {
	s.modes = nil
	for i := range ctx.Library.Modes {
		if mode := &ctx.Library.Modes[i]; mode.IsGauntlet() {
			s.modes = append(s.modes, mode.Name)
		}
	}
	if s.modes == nil {
		return errNoGauntlet
	}
	chosen := slices.Index(s.modes, s.room.State().Options.Mode)
	return s.choose(ctx, s.modes[max(chosen, 0)])
}

var errNoGauntlet = errors.New("no mode has any waves")

func (s *Screen) choose(ctx *screen.Context, name string) error {
	i, err := sim.Find(ctx.Library.Modes, "mode", name)
	if err != nil {
		return err
	}
	content, err := ctx.Library.ContentFor(ctx.Library.Modes[i].UsualMap(), assets.Use{Modes: []string{name}})
	if err != nil {
		return err
	}
	options := lobby.Options{Mode: name, Map: content.MapName()}
	return lobby.SendAll(s.room, lobby.SetBots{}, lobby.Choose{Options: options, Content: content})
}

func (s *Screen) board() runs.Board {
	state := s.room.State()
	return runs.Board{Mode: state.Options.Mode, Players: len(state.People())}
}

// start begins a run, with today's seed or with a new one.
func (s *Screen) start(ctx *screen.Context, daily bool) {
	now := s.records.Now()
	run := runs.Run{Board: s.board(), Started: now.UnixMilli(), Seed: ctx.Seed()}
	if daily {
		run.Daily = runs.DayOf(now)
		run.Seed = uint64(run.Daily)
	}
	var names []string
	for _, card := range s.room.State().People() {
		names = append(names, card.Seat.Name)
	}
	run.Who, s.seed = strings.Join(names, " & "), run.Seed
	if err := s.room.Send(lobby.Start{Options: s.room.State().Options}); err != nil {
		match.NotifyFailure(ctx, err)
		return
	}
	m := s.room.State().Match
	match.NotifyFailure(ctx, match.Start(ctx, match.Config{
		Content: m.Content, Setup: m.Setup, Devices: s.playingDevices(ctx),
		Back:       screen.Action{ID: "gauntlet", Label: "Gauntlet", Do: ctx.LeaveGameplay},
		Rematch:    func() { s.start(ctx, daily) },
		RoundEnded: func(m *lobby.Match) string { return s.record(ctx, run, m) },
	}))
}

// record saves a run after each wave that it clears, so one that is left midway counts too. It says how the run ranks.
func (s *Screen) record(ctx *screen.Context, run runs.Run, m *lobby.Match) string {
	if m.WonRound(0) {
		run.Cleared = int(m.Cleared())
		for _, round := range m.Played {
			run.Ticks += round.Ticks
		}
		s.records.Best, s.listed = s.records.Best.With(run), runs.Board{}
		if err := s.records.Save(s.records.Best); err != nil {
			ctx.Toast("The run could not be saved. " + screen.Sentence(err))
		}
	}
	isThis := func(r runs.Run) bool { return r.Started == run.Started }
	ofDay, _ := s.records.Best.OfDay(run.Board, run.Daily)
	switch place := slices.IndexFunc(s.records.Best.On(run.Board), isThis); {
	case place == 0:
		return "Your best run yet!"
	case run.Daily != 0 && isThis(ofDay):
		return "Your best run of the day!"
	case place > 0:
		return fmt.Sprintf("Number %d among your best runs", place+1)
	}
	return ""
}
