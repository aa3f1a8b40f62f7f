package results

import (
	"cmp"
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
	"ringout/sim/award"
)

// The room that an award takes in a row of the table, under the name.
const awardWidth, awardHeight = 310, 18

// awardsOf gives each row its award. Ties go by seat, so that a table in any order has the same.
func awardsOf(mode *sim.ModeLook, rows []sim.BrawlerView) []award.Award {
	var seats []sim.PlayerID
	var stats []sim.Stats
	bySeat := func(p, q sim.BrawlerView) int { return cmp.Compare(p.Player, q.Player) }
	for _, row := range slices.SortedFunc(slices.Values(rows), bySeat) {
		seats, stats = append(seats, row.Player), append(stats, row.Stats)
	}
	given, awards := award.Give(mode, stats), make([]award.Award, len(rows))
	for i := range rows {
		awards[i] = given[slices.Index(seats, rows[i].Player)]
	}
	return awards
}

func showAward(u *ui.UI, line geom.Rect, a award.Award) {
	title := ui.Style{Size: 14, Colour: paint.Gold}
	u.Text(ui.Left(&line, u.WidthIn(line, a.Title, title.Size)+2), a.Title, title)
	u.Text(line, a.Deed, ui.Style{Size: 13, Colour: paint.Mist})
}

// Awards lists the awards of those who took a seat, on a card in an area. It is for the end of a replay.
func Awards(stage *sim.Stage, players []sim.BrawlerView) func(u *ui.UI, area geom.Rect) {
	players = slices.DeleteFunc(slices.Clone(players), func(p sim.BrawlerView) bool { return p.Status == sim.Vacant })
	awards := awardsOf(&stage.Mode, players)
	return func(u *ui.UI, area geom.Rect) {
		const lineWidth, lineHeight, pad, mostInColumn = 430, 26, 10, 8
		columns := 1
		if len(players) > mostInColumn && !u.Tall() {
			columns = 2
		}
		rows := (len(players) + columns - 1) / columns
		card := ui.Bottom(&area, float64(rows)*lineHeight+2*pad)
		card = ui.Middle(card, lineWidth*float64(columns), card.H())
		u.Card(card)
		card = ui.Inset(card, pad, pad)
		for i := range players {
			corner := card.Min.Add(geom.V(float64(i/rows)*card.W()/float64(columns), float64(i%rows)*lineHeight))
			line := geom.R(corner.X, corner.Y, card.W()/float64(columns), lineHeight)
			seat := &stage.Seats[players[i].Player]
			u.Text(ui.Left(&line, line.W()*0.28), seat.Name, ui.Style{Size: 15, Colour: paint.Seat(seat.Colour)})
			showAward(u, line, awards[i])
		}
	}
}
