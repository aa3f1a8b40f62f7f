package gauntlet

import (
	"time"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/match"
	"ringout/scenes/runs"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Screen seats the challengers in a lobby of its own, which lasts from run to run.
type Screen struct {
	records Records
	room    *lobby.Local
	modes   []string // the library's gauntlets
	seed    uint64   // of the run that starts next
	devices [sim.MaxChallengers]input.Device
	phones  seating.Phones

	// The board that rows word.
	listed runs.Board
	rows   []row
}

// row is a run, in words.
type row struct {
	runs.Run
	when string
}

// Name implements screen.Screen.
func (*Screen) Name() string { return "gauntlet" }

// Update implements screen.Screen.
func (s *Screen) Update(ctx *screen.Context) {
	const boardWidth, boardHeight, tallest = 380, 300, 440
	u := ctx.UI
	s.readDevices(ctx)
	body, back := u.Sheet("Gauntlet", 940)
	if u.Tall() {
		s.best(ctx, ui.Bottom(&body, min(boardHeight, body.H()*0.42)))
	} else {
		body = ui.Middle(body, body.W(), tallest)
		s.best(ctx, ui.Right(&body, min(boardWidth, body.W()*0.44)))
		body.Max.X -= ui.Gap
	}
	if len(s.modes) > 1 {
		mode := s.room.State().Mode()
		if step := u.Choice(ui.Top(&body, u.TouchSize(ui.Row)), "mode", "Waves", mode.Title); step != 0 {
			match.NotifyFailure(ctx, s.choose(ctx, ui.Cycle(s.modes, mode.Name, step)))
		}
	}
	buttons := ui.Bottom(&body, u.TouchSize(56))
	s.rules(u, ui.Top(&body, 54))
	s.challengers(ctx, body)
	start := u.Primary(ui.Inset(ui.Cell(buttons, 2, 1, 0), 3, 0), "start", "Start")
	daily := u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 1), 3, 0), "daily", "Daily run")
	if start || daily {
		s.start(ctx, daily)
	} else if back {
		s.goBack(ctx)
	}
}

func (s *Screen) rules(u *ui.UI, r geom.Rect) {
	spec := &s.room.State().Mode().Gauntlet
	text := u.Numbers("%d waves of bots, and %d lives for them all.", len(spec.Waves), spec.Lives)
	u.Text(ui.Cell(r, 1, 2, 0), text, ui.Style{Size: 17, Align: paint.Centre})
	quiet := ui.Style{Size: 15, Colour: paint.Mist, Align: paint.Centre}
	u.Text(ui.Cell(r, 1, 2, 1), "Clear a wave, and pick a perk.", quiet)
}

// best is the board of as many players as are seated: the waves with the record on them, the runs, and today's.
func (s *Screen) best(ctx *screen.Context, r geom.Rect) {
	u, board := ctx.UI, s.board()
	if s.listed != board {
		s.list(board)
	}
	u.Panel(r, 14, paint.Ink)
	r = ui.Inset(r, 14, 10)
	heading, record := "Best runs alone", 0
	if board.Players > 1 {
		heading = "Best runs together"
	}
	if len(s.rows) > 0 {
		record = s.rows[0].Cleared
	}
	u.Text(ui.Top(&r, 24), heading, ui.Style{Size: 20})
	screen.Waves(u, ui.Top(&r, r.H()*0.18), s.room.State().Mode().Gauntlet.Waves, int32(record))

	today := "Daily run: the same for everyone today"
	if run, ok := s.records.Best.OfDay(board, runs.DayOf(s.records.Now())); ok {
		today = u.Join(u.Numbers("Today's best: %d cleared in ", run.Cleared), playTime(u, run))
	}
	u.Text(ui.Bottom(&r, 22), today, ui.Style{Size: 15, Colour: paint.Mint})
	if len(s.rows) == 0 {
		u.Text(r, "None yet", ui.Style{Size: 17, Colour: paint.Mist, Align: paint.Centre})
	}
	for i := range s.rows {
		s.rows[i].show(u, ui.Cell(r, 1, runs.Kept, i))
	}
}

func (s *Screen) list(board runs.Board) {
	s.listed, s.rows = board, nil
	for _, run := range s.records.Best.On(board) {
		when := time.UnixMilli(run.Started).Format("2 Jan")
		if run.Daily != 0 {
			when = "Daily, " + when
		}
		s.rows = append(s.rows, row{run, when})
	}
}

func (w *row) show(u *ui.UI, r geom.Rect) {
	u.Panel(r, 8, paint.Slate.Fade(0.4))
	r = ui.Inset(r, 8, 0)
	size := geom.Clamp(r.H()*0.7, 15, 24)
	u.Text(ui.Left(&r, 30), u.Numbers("%d", w.Cleared), ui.Style{Size: size, Colour: paint.Gold, Align: paint.Centre})
	u.Text(ui.Right(&r, u.Width("00:00", 15)), playTime(u, w.Run), ui.Style{Size: 15, Align: paint.Right})
	date := ui.Style{Size: 13, Colour: paint.Mist}
	if r.H() >= 44 {
		r = ui.Inset(r, 0, 3)
		u.Text(ui.Bottom(&r, 17), w.when, date)
	} else if u.Width(w.Who, 15)+u.Width(w.when, date.Size)+ui.Gap < r.W() {
		date.Align = paint.Right
		u.Text(r, w.when, date)
	}
	u.Text(r, w.Who, ui.Style{Size: 15})
}

func playTime(u *ui.UI, run runs.Run) string { return screen.PlayTime(u, int32(run.Ticks), false) }
