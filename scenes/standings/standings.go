// Package standings is the screen between two rounds of a series: who has won how many,
// and the perks that the people at this machine pick from. It shows the lobby's Match and
// sends it picks; the lobby decides who picks and when the next round starts.
package standings

import (
	"cmp"
	"slices"

	"ringout/input"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Config is what the screen shows.
type Config struct {
	Room lobby.Room
	// Round gives the round that has ended, as the room now has it.
	Round   func() *lobby.Match
	Stage   *sim.Stage
	Players []Player
	// Shared says that others play elsewhere, so that nothing pauses by itself.
	Shared bool
	// Pause opens the match's menu in place of this screen.
	Pause func()
}

// Player is a person at this machine.
type Player struct {
	Seat   sim.PlayerID
	Device input.Device
}

// Screen lies over a round that has ended, until the match screen takes it away.
type Screen struct {
	Config
	round   *lobby.Match   // as of this frame
	order   []sim.PlayerID // the most wins first
	pickers []picker
	next    string // a gauntlet's next wave, in words

	waited    sim.Ticks // the round's Waited, when it last changed
	sinceWait float64   // seconds since then
	age       float64
}

// New is the standings after a round, in its intermission.
func New(config Config) *Screen {
	s := &Screen{Config: config, round: config.Round()}
	for seat := range sim.PlayerID(len(s.round.Places)) {
		if s.round.Ranked(seat) {
			s.order = append(s.order, seat)
		}
	}
	slices.SortStableFunc(s.order, func(p, q sim.PlayerID) int {
		return cmp.Or(cmp.Compare(s.round.Wins(q), s.round.Wins(p)), cmp.Compare(s.seat(p).Team, s.seat(q).Team))
	})
	if s.inGauntlet() {
		s.next = s.nextWave()
	}
	for _, p := range config.Players {
		if offer, ok := s.round.OfferTo(p.Seat); ok {
			s.pickers = append(s.pickers, picker{Player: p, cursor: offer.Choice})
		}
	}
	return s
}

// Name implements screen.Screen.
func (*Screen) Name() string { return "standings" }

// Intents leaves only the pause to the page: each picker's device steers their own cursor.
func (*Screen) Intents(ctx *screen.Context) input.Intents {
	return ctx.Hub.Menu(input.Anything) & input.MenuPause
}

func (s *Screen) seat(p sim.PlayerID) *sim.Seat { return &s.round.Setup.Seats[p] }

// Update implements screen.Screen.
func (s *Screen) Update(ctx *screen.Context) {
	const headingHeight, tableWidth, widestTable = 58, 310, 620
	u := ctx.UI
	s.keepTime(ctx)
	u.Dim()
	body := u.Body()
	pause := u.Asked(input.MenuPause) || !s.Shared && ctx.Hub.Interrupted()
	if u.Touching() {
		size := u.TouchSize(44)
		pause = u.IconButton(geom.R(body.Max.X-size, body.Min.Y, size, size), "pause", "Pause", ui.Pause) || pause
	}

	table, picks := s.tableHeight(), s.picksHeight(u)
	height := max(table, picks)
	if u.Tall() {
		height = table + picks
	}
	body = ui.Middle(body, 1080, headingHeight+ui.Gap+height)
	s.heading(u, ui.Top(&body, headingHeight))
	switch {
	case len(s.pickers) == 0:
		s.table(ctx, ui.Middle(body, widestTable, body.H()))
	case u.Tall():
		s.table(ctx, ui.Top(&body, body.H()-min(picks, max(body.H()-table, body.H()*0.4))))
		s.picks(ctx, body)
	default:
		s.table(ctx, ui.Middle(ui.Left(&body, tableWidth), tableWidth, table))
		body.Min.X += ui.Gap
		s.picks(ctx, body)
	}
	if pause {
		u.Sound(ui.Chosen)
		s.Pause()
	}
}

// keepTime follows the lobby's clock, which tells the time only once a second.
func (s *Screen) keepTime(ctx *screen.Context) {
	s.round = s.Round()
	s.age += ctx.Frame.Elapsed.Seconds()
	s.sinceWait = min(s.sinceWait+ctx.Frame.Elapsed.Seconds(), 1)
	if s.waited != s.round.Waited {
		s.waited, s.sinceWait = s.round.Waited, 0
	}
}

// secondsLeft is the time until those who have not picked are picked for.
func (s *Screen) secondsLeft() float64 {
	return float64(lobby.OutroTime+lobby.PickTime-s.waited)/sim.TickRate - s.sinceWait
}

func (s *Screen) heading(u *ui.UI, r geom.Rect) {
	series := s.round.Setup.Series
	about := cmp.Or(s.next, u.Numbers("Round %d  ·  first to %d", series.Round, series.ToWin))
	u.Text(ui.Bottom(&r, 18), about, ui.Style{Size: 16, Colour: paint.Mist, Align: paint.Centre, Outline: true})
	text, colour := s.verdict(u)
	r = ui.Inset(r, u.TouchSize(0), 0) // clear of the pause button
	u.Text(r, text, ui.Style{Size: 34, Colour: colour, Align: paint.Centre, Outline: true})
}

func (s *Screen) verdict(u *ui.UI) (string, paint.Colour) {
	if s.inGauntlet() {
		return s.waveVerdict(u)
	}
	winners := s.round.Winners()
	if len(winners) == 0 {
		return "Nobody takes it", paint.Gold
	}
	seat := s.seat(winners[0])
	switch {
	case seat.Team != sim.NoTeam:
		return u.Join("Team ", render.TeamName(seat.Team), " takes it!"), screen.TeamColour(seat.Team)
	case len(s.Players) == 1 && s.Players[0].Seat == winners[0], seat.Name == lobby.SoloName:
		return "You take it!", paint.Seat(seat.Colour)
	}
	return u.Join(seat.Name, " takes it!"), paint.Seat(seat.Colour)
}

// perk is one of the round's content. A name that it lacks is shown as it is.
func (s *Screen) perk(name string) sim.Patch {
	if i := slices.IndexFunc(s.round.Content.Perks, func(p sim.Patch) bool { return p.Name == name }); i >= 0 {
		return s.round.Content.Perks[i]
	}
	return sim.Patch{Asset: sim.Asset{Name: name, Title: name}}
}

func (s *Screen) portrait(ctx *screen.Context, p sim.PlayerID) ui.Picture {
	seat := s.seat(p)
	figure := render.Figure{Colour: seat.Colour, Team: seat.Team, Hat: seat.Hat, Seconds: s.age}
	figure.Won, figure.HatPicture = s.round.WonRound(p), s.round.Content.HatPicture(seat.Hat)
	return ctx.Pictures.Portrait(figure)
}
