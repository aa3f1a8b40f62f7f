package replays

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/replay"
)

// summary is what a row of the list says of a replay.
type summary struct {
	title, detail string
	takeOver, cut bool
	frames        int32
	arena         *sim.Map // nil for one that cannot be read
	places        []place  // the best first
}

type place struct {
	replay.Standing
	sim.Seat
	player sim.PlayerID
	figure int32 // what the mode is won by
}

// takeSummary finishes the summary that was being read, if it is ready.
func (l *list) takeSummary(u *ui.UI) {
	if !l.loaded.Ready() {
		return
	}
	s := l.loaded.Wait()
	if s.arena != nil {
		s.detail += " · " + screen.PlayTime(u, s.frames, false)
		s.arena = l.intern(s.arena)
	}
	if s.cut {
		s.detail += " · cut short"
	}
	l.summaries[l.reading], l.loaded = s, nil
}

// summarize runs on the worker.
func (l *list) summarize(name string) *summary {
	label := strings.TrimSuffix(name, replay.Extension)
	r, err := l.read(name)
	if err != nil {
		return &summary{title: label, detail: err.Error()}
	}
	// A file that someone has named is shown by that name.
	if date := time.Unix(r.Recorded, 0); strings.HasPrefix(name, date.Format(time.DateOnly)) {
		label = date.Format("2 Jan 2006, 15:04")
	}
	var frames int32
	for _, round := range r.Rounds {
		frames += round.Frames - 1
	}
	s := &summary{
		title:  r.Stage.Mode.Title + " on " + r.Stage.Map.Title,
		detail: label, frames: frames, cut: r.Cut,
		takeOver: l.store.IsTakeOver(name), arena: new(r.Stage.Map), places: placesOf(r.Last()),
	}
	if len(r.Rounds) > 1 {
		s.title = fmt.Sprintf("%s, %d rounds", r.Stage.Mode.Title, len(r.Rounds))
	}
	return s
}

func placesOf(r *replay.Round) (places []place) {
	last, err := r.View(r.Frames - 1)
	for i, standing := range r.Standings {
		p := place{standing, r.Stage.Seats[i].Seat, sim.PlayerID(i), standing.Score}
		switch series := r.Setup.Series; {
		case series.On():
			p.figure = p.Wins
			if p.Won {
				p.figure++
			}
			p.Won = p.figure >= series.ToWin
		case r.Stage.Mode.Lives > 0:
			p.figure = standing.Lives
		case err == nil: // the score may hold goals that were only the team's
			p.figure = last.Brawlers[i].Earned()
		}
		if standing.Taken {
			places = append(places, p)
		}
	}
	slices.SortStableFunc(places, func(p, q place) int { return cmp.Compare(q.figure, p.figure) })
	return places
}

// intern gives equal maps one address, so that their replays share a picture.
func (l *list) intern(m *sim.Map) *sim.Map {
	for known := range l.previews {
		if reflect.DeepEqual(known, m) {
			return known
		}
	}
	return m
}

func (l *list) describe(ctx *screen.Context, r geom.Rect, s *summary) {
	u, heading := ctx.UI, r
	if s.arena != nil {
		if u.Tall() {
			heading = ui.Top(&r, 54)
		} else {
			heading = ui.Left(&r, r.W()*0.53)
		}
		picture := ui.Left(&heading, 96)
		u.Picture(picture, l.previews.Of(s.arena))
		if s.takeOver {
			tag := ui.Bottom(&picture, 22)
			u.Panel(tag, 4, paint.Gold)
			u.Text(tag, "Take-over", ui.Style{Size: 14, Colour: paint.Ink, Align: paint.Centre})
		}
	}
	heading = ui.Inset(heading, 6, 3)
	u.Text(ui.Cell(heading, 1, 2, 0), s.title, ui.Style{Size: 18})
	u.Text(ui.Cell(heading, 1, 2, 1), s.detail, ui.Style{Size: 15, Colour: paint.Mist})
	listPlaces(ctx, r, s.places)
}

func listPlaces(ctx *screen.Context, r geom.Rect, places []place) {
	const cells = 4
	u := ctx.UI
	for i, p := range places[:min(len(places), cells)] {
		cell := ui.Inset(ui.Cell(r, 2, 2, i), 6, 1)
		if i == cells-1 && len(places) > cells {
			u.Text(cell, u.Numbers("and %d more", len(places)-i), ui.Style{Size: 13, Colour: paint.Mist})
			break
		}
		style := ui.Style{Size: 15}
		if p.Won {
			style.Colour = paint.Gold
		}
		u.Picture(ui.Left(&cell, cell.H()), ctx.Pictures.Badge(p.player, p.Colour, p.Team))
		figure := ui.Right(&cell, 28)
		u.Text(cell, p.Name, style)
		style.Align = paint.Right
		u.Text(figure, strconv.Itoa(int(p.figure)), style)
	}
}
