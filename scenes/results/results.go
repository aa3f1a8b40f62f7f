// Package results is the screen at the end of a match. It reads only the last view and,
// of a series, the lobby's count.
package results

import (
	"cmp"
	"math"
	"slices"

	"ringout/input"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/award"
	"ringout/sim/lobby"
)

// Screen is the results of one match.
type Screen interface {
	screen.Screen
	// Count adds the match to tonight's tally, and to the records of those who played it here.
	Count(ctx *screen.Context)
}

// results names the winner, says why they won, and gives everyone's figures.
type results struct {
	stage   *sim.Stage
	exits   *screen.Exits
	lock    InputLock
	rows    []sim.BrawlerView // by rank, and a team's players together
	columns []column
	verdict verdict
	awards  []award.Award // by row
	match   *play.Runner
	seed    uint64
	again   string // the label of the rematch
	tonight string // the tally, from the second match on, or else the exits' Remark
}

// New is the results of a match that has ended. Its exits may change while they are shown.
// round is its lobby's, and may be nil.
func New(match *play.Runner, round *lobby.Match, exits *screen.Exits, lock InputLock) Screen {
	stage := match.Session.Stage()
	rows := slices.Clone(match.View.Brawlers)
	series := round != nil && round.Setup.Series.On()
	if series {
		rows = seriesRows(rows, round)
	} else {
		rows = slices.DeleteFunc(rows, func(p sim.BrawlerView) bool { return p.Status == sim.Vacant })
	}
	slices.SortStableFunc(rows, func(p, q sim.BrawlerView) int {
		byTeam := cmp.Compare(stage.Seats[p.Player].Team, stage.Seats[q.Player].Team)
		return cmp.Or(cmp.Compare(p.Rank, q.Rank), byTeam, cmp.Compare(q.Earned(), p.Earned()))
	})
	r := &results{
		stage: stage, exits: exits, lock: lock, rows: rows, columns: tabulate(&stage.Mode, rows),
		verdict: judge(stage, rows, match.View.Reason, match.Session.Seats()),
		awards:  awardsOf(&stage.Mode, rows), match: match, again: "Rematch", tonight: exits.Remark,
	}
	if round != nil {
		r.seed = round.Setup.Seed
	}
	if series && round.Setup.Series.Gauntlet() {
		r.describeGauntlet(round)
	} else if series {
		r.describeSeries(round)
	}
	return r
}

func (*results) Name() string { return "results" }

func (r *results) Intents(ctx *screen.Context) input.Intents { return r.lock.filter(ctx) }

func (r *results) Update(ctx *screen.Context) {
	const bannerHeight, padding = 124, 44
	u := ctx.UI
	u.Dim()
	if len(r.verdict.winners) > 0 {
		u.Confetti(r.verdict.colour)
	}
	body, back := u.Body(), r.exits.Back
	if back.Do == nil {
		back = r.exits.Quit
	}
	leaving := u.Footer(&body, back.Label)

	gif := r.gifArea(ctx, &body)
	var room [maxActions]screen.Action
	actions := r.actions(room[:0])
	buttonHeight := ui.Rows(buttonRows(u, len(actions)), u.TouchSize(50))
	fixed := bannerHeight + buttonHeight + headingHeight + padding
	if r.tonight != "" {
		fixed += tallyHeight + ui.Gap
	}
	rowHeight := geom.Clamp((body.H()-fixed)/float64(len(r.rows))-ui.Gap, 22+awardHeight, min(54, body.W()/11))
	body = ui.Middle(body, 1000, fixed+ui.Rows(len(r.rows), rowHeight))
	r.banner(ctx, ui.Top(&body, bannerHeight))
	chosen := r.buttons(u, ui.Bottom(&body, buttonHeight), actions)
	if r.tonight != "" {
		style := ui.Style{Size: 17, Colour: paint.Gold, Align: paint.Centre, Outline: true}
		u.Text(ui.Bottom(&body, tallyHeight), r.tonight, style)
	}
	body.Max.Y -= ui.Gap
	r.table(ctx, body, rowHeight)
	r.offerGIF(ctx, gif)
	if leaving {
		back.Do()
	} else if chosen != nil {
		chosen()
	}
}

// maxActions is room for Rematch, the Onward ones, Back and Quit.
const maxActions = 5

func (r *results) actions(into []screen.Action) []screen.Action {
	into = append(into, screen.Action{ID: "rematch", Label: r.again, Do: r.exits.Rematch})
	into = append(into, r.exits.Onward...)
	return screen.Offered(append(into, r.exits.Back, r.exits.Quit)...)
}

func buttonRows(u *ui.UI, buttons int) int {
	if u.Tall() && buttons > 3 {
		return 2
	}
	return 1
}

// buttons gives what the player chose to do, or nil.
func (r *results) buttons(u *ui.UI, area geom.Rect, actions []screen.Action) (chosen func()) {
	cells := len(actions)
	if r.exits.Note != "" {
		cells++
	}
	rows := buttonRows(u, len(actions))
	columns := (cells + rows - 1) / rows
	area = ui.Middle(area, 220*float64(columns), area.H())
	note := ui.Style{Size: 17, Colour: paint.Gold, Align: paint.Centre, Outline: true}
	u.Text(ui.Cell(area, columns, rows, 0), r.exits.Note, note)
	for i, action := range actions {
		cell := ui.Cell(area, columns, rows, cells-len(actions)+i)
		if u.Button(ui.Inset(cell, 4, 0), action.ID, action.Label) && r.lock.passing {
			chosen = action.Do
		}
	}
	if r.lock.refusing() {
		u.Panel(area.Grow(3), 14, paint.Ink)
		u.Text(area, "Let go of the buttons to go on", ui.Style{Size: 18, Colour: paint.Mist, Align: paint.Centre})
		bar := ui.Inset(ui.Bottom(&area, 4), 12, 0)
		u.Panel(geom.Rect{Min: bar.Min, Max: bar.At(r.lock.progress(), 1)}, 2, paint.Gold)
	}
	return chosen
}

// banner is the verdict, beside the winners jumping for joy.
func (r *results) banner(ctx *screen.Context, area geom.Rect) {
	const figure, size = 62, 44
	u, v := ctx.UI, &r.verdict
	if v.totals != "" {
		u.Text(ui.Bottom(&area, 20), v.totals, ui.Style{Size: 20, Align: paint.Centre, Outline: true})
	}
	u.Text(ui.Bottom(&area, 24), v.reason, ui.Style{Size: 18, Align: paint.Centre, Outline: true})

	winners := v.winners[:min(len(v.winners), int(area.W()/4/figure))]
	area = ui.Middle(area, u.Width(v.headline, size)+float64(len(winners))*(figure+ui.Gap)+14, area.H())
	area.Min.Y += 14 // room to jump
	for i, p := range winners {
		hop := geom.V(0, -10*math.Abs(u.Wave(1.3, float64(i)/5)))
		box := ui.Left(&area, figure).Move(hop)
		u.Picture(box, r.portrait(ctx, p))
		if i == 0 {
			u.Icon(ui.Crown, geom.At(box.At(0.92, 0.02), 15).Turn(0.4), paint.White)
		}
	}
	u.Text(area, v.headline, ui.Style{Size: size, Colour: v.colour, Align: paint.Right, Outline: true})
}

func (r *results) portrait(ctx *screen.Context, p sim.PlayerID) ui.Picture {
	seat, won := &r.stage.Seats[p], slices.Contains(r.verdict.winners, p)
	figure := render.FigureOnStage(seat, ctx.UI.Age())
	figure.Won = won
	return ctx.Pictures.Portrait(figure)
}
