//go:build !js

package monkey_test

import (
	"math"
	"slices"
	"strconv"
	"time"

	"ringout/scenes"
	"ringout/scenes/match"
	"ringout/scenes/screen"
	"ringout/sim"
)

// figures are those of a player's that the events can be held to.
type figures struct{ kills, ringOuts, deaths int32 }

type scoreboard [sim.MaxPlayers]figures

func scoreboardOf(view *sim.View) (board scoreboard) {
	for p := range view.Brawlers {
		stats := &view.Brawlers[p].Stats
		board[p] = figures{stats.Kills, stats.RingOuts, stats.Deaths}
	}
	return board
}

func (board *scoreboard) add(events []sim.Event) (deaths int) {
	for _, e := range events {
		if !e.IsDeath() {
			continue
		}
		deaths++
		board[e.Player].deaths++
		switch {
		case e.Other == sim.Nobody || e.Other == e.Player:
		case e.Type == sim.Killed:
			board[e.Other].kills++
		default:
			board[e.Other].ringOuts++
		}
	}
	return deaths
}

// tally is what the events have said of the match or the trial on show.
type tally struct {
	match         *match.Screen // nil in a trial
	stage         *sim.Stage
	tick          sim.Tick
	round, series scoreboard
	whole         bool // no round was played before the monkey came
	compared      bool // with the results
}

// watch runs before every frame. It holds the view's figures to the events of the frame before.
func (m *monkey) watch(app *scenes.App) {
	ctx, t := app.Context(), &m.tally
	m.seen.screens[app.Screen()]++
	stage, view := app.Match()
	if view == nil {
		*t = tally{}
		return
	}
	m.seen.modes[stage.Mode.Name]++
	open, _ := screen.Find[*match.Screen](ctx)
	if open != nil && ctx.Hub.Playing() {
		m.seen.watchMatch(ctx, open)
	}
	if open != nil && open == t.match && stage.Series.Round == t.stage.Series.Round+1 {
		t.stage, t.tick, t.round = stage, 0, scoreboard{}
	}
	switch {
	case stage != t.stage || view.Tick < t.tick:
		board := scoreboardOf(view)
		*t = tally{match: open, stage: stage, round: board, series: board}
		t.whole = open != nil && stage.Series.Round <= 1 && (open.Round() == nil || len(open.Round().Played) == 0)
	case view.Tick > t.tick:
		t.series.add(view.Events)
		m.seen.checks[checkedDeaths] += t.round.add(view.Events)
	}
	t.tick = view.Tick
	if shown := scoreboardOf(view); shown != t.round {
		m.t.Fatalf("by tick %d of %s the events give %v, and the figures are %v",
			t.tick, stage.Mode.Name, t.round, shown)
	}
}

// compareResults reads any table of results off the screen, and holds each cell to the events of all the rounds.
func (m *monkey) compareResults() {
	if m.App.Screen() != "results" || !m.tally.whole || m.tally.compared {
		return
	}
	m.tally.compared = true
	m.Wait(time.Second) // for the rows to slide in
	if m.App.Screen() != "results" {
		return
	}
	report := m.App.Report()
	stage, check := m.tally.stage, checkedResults
	if stage.Series.On() {
		check = checkedSeries
	}
	for p, seat := range stage.Seats {
		want := m.tally.series[p]
		for heading, count := range map[string]int32{
			"Kills": want.kills, "Ring-outs": want.ringOuts, "Outs": want.ringOuts,
			"Deaths": want.deaths, "Died": want.deaths,
		} {
			shown, found := cell(&report, heading, seat.Name)
			if !found {
				continue
			}
			m.seen.checks[check]++
			if shown != strconv.Itoa(int(count)) {
				m.t.Fatalf("the results of %s give %s %s under %s, and the events give %d",
					stage.Mode.Name, seat.Name, shown, heading, count)
			}
		}
	}
}

// cell is the text under a heading that is level with a name.
func cell(report *scenes.Report, heading, name string) (text string, found bool) {
	areas, column := report.TextAreas, slices.Index(report.Texts, heading)
	if column < 0 {
		return "", false
	}
	// A name may be a number, so it must stand left of every column, and be wider than a rank.
	figuresFrom := areas[column].Min.X
	for _, area := range areas {
		if area.Min.Y == areas[column].Min.Y {
			figuresFrom = min(figuresFrom, area.Min.X)
		}
	}
	for row := column + 1; row < len(areas); row++ {
		if report.Texts[row] != name || areas[row].Max.X > figuresFrom+1 || areas[row].W() < 2*areas[row].H() {
			continue
		}
		for i := row + 1; i < len(areas); i++ {
			level := areas[i].Min.Y < areas[row].Centre().Y && areas[row].Centre().Y < areas[i].Max.Y
			if level && math.Abs(areas[i].Centre().X-areas[column].Centre().X) < 1 {
				return report.Texts[i], true
			}
		}
	}
	return "", false
}
