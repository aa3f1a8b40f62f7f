package scenes

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ringout/input"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
	"ringout/sim/fixed"
)

// results names the winner, and gives everyone's figures.
type results struct {
	stage    *sim.Stage
	table    []sim.BrawlerView // by rank, and a team's players together
	winners  []sim.PlayerID
	headline string
	totals string // of the teams
	colour   paint.Colour
	columns  []column
}

// column is one of the players' figures.
type column struct {
	title string
	cells []string
	best  []bool
}

// settling is how many seconds the results ignore buttons, which players are still mashing.
const settling = 0.6

func newResults(b *bout) *results {
	r := &results{stage: b.session.Stage(), headline: "A draw", colour: paint.Gold}
	r.table = slices.DeleteFunc(slices.Clone(b.view.Brawlers), func(p sim.BrawlerView) bool { return p.Status == sim.Vacant })
	slices.SortStableFunc(r.table, func(p, q sim.BrawlerView) int {
		return cmp.Or(cmp.Compare(p.Rank, q.Rank), cmp.Compare(r.seat(p.Player).Team, r.seat(q.Player).Team), cmp.Compare(q.Score, p.Score))
	})
	for _, p := range r.table {
		if p.Won {
			r.winners = append(r.winners, p.Player)
		}
	}
	r.crown()
	r.tally()
	r.sumTeams()
	return r
}

func (r *results) seat(p sim.PlayerID) *sim.SeatLook { return &r.stage.Seats[p] }

func (r *results) portrait(u *ui.UI, p sim.PlayerID) ui.Picture {
	return portrait(render.Figure{Colour: r.seat(p).Colour, Team: r.seat(p).Team, Seconds: u.Age(), Won: slices.Contains(r.winners, p)})
}

func (r *results) crown() {
	if len(r.table) == 1 {
		r.headline = "Time!"
	}
	if len(r.winners) == 0 || len(r.table) == 1 {
		return
	}
	first := r.seat(r.winners[0])
	oneTeam := !slices.ContainsFunc(r.winners, func(p sim.PlayerID) bool { return r.seat(p).Team != first.Team })
	switch {
	case first.Team != sim.NoTeam && oneTeam:
		r.headline, r.colour = "Team "+render.TeamName(first.Team)+" wins!", teamColour(first.Team)
	case len(r.winners) > 1:
	case first.Name == soloName:
		r.headline, r.colour = "You win!", paint.Seat(first.Colour)
	default:
		r.headline, r.colour = first.Name+" wins!", paint.Seat(first.Colour)
	}
}

func (r *results) tally() {
	add := func(title, format string, highIsGood bool, of func(p *sim.BrawlerView) float64) {
		c, values := column{title: title}, []float64{0}
		for i := range r.table {
			values = append(values, of(&r.table[i]))
		}
		for _, v := range values[1:] {
			c.cells = append(c.cells, fmt.Sprintf(format, v))
			c.best = append(c.best, highIsGood && v > 0 && v == slices.Max(values))
		}
		r.columns = append(r.columns, c)
	}
	mode := r.stage.Mode
	if mode.Lives > 0 {
		add("Lives", "%.0f", true, func(p *sim.BrawlerView) float64 { return float64(p.Lives) })
	} else {
		add("Score", "%.0f", true, func(p *sim.BrawlerView) float64 { return float64(p.Score) })
	}
	add("Kills", "%.0f", true, func(p *sim.BrawlerView) float64 { return float64(p.Stats.Kills) })
	add("Ring-outs", "%.0f", true, func(p *sim.BrawlerView) float64 { return float64(p.Stats.RingOuts) })
	add("Deaths", "%.0f", false, func(p *sim.BrawlerView) float64 { return float64(p.Stats.Deaths) })
	if mode.Guns {
		add("Accuracy", "%.0f%%", true, func(p *sim.BrawlerView) float64 {
			return min(100*float64(p.Stats.Hits)/float64(max(p.Stats.Bullets, 1)), 100)
		})
	}
	if mode.Dash {
		add("Best knock", "%.1f m", true, func(p *sim.BrawlerView) float64 { return p.Stats.LongestKnock.Float() })
	}
}

func (r *results) sumTeams() {
	var totals [sim.MaxTeams + 1]int32
	var order []sim.Team
	for _, p := range r.table {
		team := r.seat(p.Player).Team
		if r.stage.Mode.Lives > 0 {
			totals[team] += p.Lives
		} else {
			totals[team] += p.Score
		}
		if team != sim.NoTeam && !slices.Contains(order, team) {
			order = append(order, team)
		}
	}
	for _, team := range order {
		r.totals += fmt.Sprintf("  ·  %s %d", render.TeamName(team), totals[team])
	}
	r.totals = strings.TrimLeft(r.totals, " ·")
}

func (*results) name() string { return "results" }

func (*results) intents(a *App) input.Intents {
	if a.top().page.Age() < settling {
		return 0
	}
	return a.hub.Menu(input.Anything)
}

func (r *results) update(a *App) {
	u, exits := &a.ui, a.match.exits
	u.Dim()
	if len(r.winners) > 0 {
		confetti(u, r.colour)
	}
	body := u.Body()
	var chosen func()
	back := way{"Lobby", exits.lobby}
	if back.do == nil {
		back = way{"Quit to title", exits.quit}
	}
	if u.Footer(&body, back.label) {
		chosen = back.do
	}
	const banner, buttons, heading = 116, 60, 26
	rowHeight := geom.Clamp((body.H()-banner-buttons-heading-50)/float64(len(r.table))-ui.Gap, 24, 48)
	body = ui.Middle(body, 860, banner+buttons+heading+38+ui.Rows(len(r.table), rowHeight))
	r.banner(u, ui.Top(&body, banner))
	row := ui.Bottom(&body, buttons)

	ways := offered(way{"Rematch", exits.rematch}, way{"Lobby", exits.lobby}, way{"Quit to title", exits.quit})
	row = ui.Middle(row, 220*float64(len(ways)), 50)
	for i, w := range ways {
		if u.Button(ui.Inset(ui.Cell(row, len(ways), 1, i), 4, 0), w.label) && u.Age() >= settling {
			chosen = w.do
		}
	}
	r.figures(u, body, heading, rowHeight)
	if chosen != nil {
		chosen()
	}
}

// banner is the headline, beside the winners jumping for joy.
func (r *results) banner(u *ui.UI, area geom.Rect) {
	const figure = 66
	winners := r.winners[:min(len(r.winners), int(area.W()/3/figure))]
	area = ui.Middle(area, u.Width(r.headline, 46)+float64(len(winners))*(figure+ui.Gap)+14, area.H())
	for i, p := range winners {
		hop := geom.V(0, -10*math.Abs(u.Wave(1.3, float64(i)/5)))
		box := ui.Left(&area, figure).Move(hop)
		box.Min.Y += 24
		u.Picture(box, r.portrait(u, p))
		if i == 0 {
			u.Icon(ui.Crown, geom.At(box.At(0.92, 0.02), 15).Turn(0.4), paint.White)
		}
	}
	if area.Min.Y += 20; r.totals != "" {
		u.Text(ui.Bottom(&area, 30), r.totals, ui.Style{Size: 20, Align: paint.Centre, Outline: true})
	}
	u.Text(area, r.headline, ui.Style{Size: 46, Colour: r.colour, Align: paint.Right, Outline: true})
}

func (r *results) figures(u *ui.UI, area geom.Rect, heading, rowHeight float64) {
	u.Card(area)
	area = ui.Inset(area, 12, 10)
	who := max(area.W()*0.3, 150)
	head := ui.Top(&area, heading)
	ui.Left(&head, who)
	for c, column := range r.columns {
		u.Text(ui.Cell(head, len(r.columns), 1, c).Grow(ui.Gap/2), column.title, ui.Style{Size: min(14, area.W()/42), Colour: paint.Mist, Align: paint.Centre})
	}
	list := u.Scroll(area, ui.Rows(len(r.table), rowHeight))
	u.ScrollByKeys()
	for i, p := range r.table {
		seat, size := r.seat(p.Player), geom.Clamp(rowHeight*0.42, 14, 19)
		shown := geom.Smooth(geom.Ramp(u.Age()-0.05*float64(i), 0.05, 0.3))
		row := ui.Top(&list, rowHeight).Move(geom.V(40*(1-shown), 0))
		if shown == 0 {
			continue
		}
		if u.Panel(row, 10, paint.Slate.Fade(0.6*shown)); p.Won {
			u.Panel(row, 10, r.colour.Fade(0.2*shown))
		}
		names := ui.Left(&row, who)
		u.Text(ui.Left(&names, 30), strconv.Itoa(int(p.Rank)), ui.Style{Size: size, Colour: paint.Mist, Align: paint.Centre})
		u.Picture(ui.Inset(ui.Left(&names, rowHeight*0.7), 0, 2), r.portrait(u, p.Player))
		if seat.Team != sim.NoTeam {
			u.Picture(ui.Middle(ui.Right(&names, 20), 20, 20), teamPicture(seat.Team))
		}
		u.Text(names, seat.Name, ui.Style{Size: size, Colour: paint.Seat(seat.Colour)})
		for c, column := range r.columns {
			style := ui.Style{Size: size, Align: paint.Centre}
			if column.best[i] {
				style.Colour = paint.Gold
			}
			u.Text(ui.Cell(row, len(r.columns), 1, c), column.cells[i], style)
		}
	}
	u.EndScroll()
}

// confetti falls for ever. Each piece's path is drawn afresh from one seed, so it needs no state.
func confetti(u *ui.UI, colour paint.Colour) {
	dice := fixed.NewRand(1)
	roll := func() float64 { return float64(dice.Below(1000)) / 1000 }
	for i := range 60 {
		x, speed, start := roll(), 0.12+0.12*roll(), roll()
		fallen := u.Age()*speed - start*0.6
		at := u.Screen().At(x, math.Mod(fallen, 1.1)-0.05).Add(geom.V(14*u.Wave(2+speed*4, start), 0))
		in := geom.At(at, 6).Turn(9*start+u.Age()*(x-0.5)*4).Stretch(1, 0.6+0.4*u.Wave(0.7, x))
		u.Icon(ui.Confetti, in, [...]paint.Colour{colour, colour, paint.Gold, paint.White}[i%4].Fade(0.85))
	}
}
