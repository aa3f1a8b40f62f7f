package trials

import (
	"ringout/assets"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/hat"
)

// list is every trial, with its picture and its medal.
type list struct {
	career   *Career
	trials   []*assets.Trial
	previews screen.Previews
	painted  int // previews come one a frame, since each takes a good part of one
}

// openList shows the trials, with the first that has no medal selected.
func (c *Career) openList(ctx *screen.Context) {
	l := &list{career: c}
	_ = l.Reload(ctx) // it cannot fail
	page := ctx.Push(l)
	for _, t := range l.trials {
		if c.Progress.Trials[t.Name].Medal == sim.NoMedal {
			page.Select(ui.ID(t.Name))
			break
		}
	}
}

// leaveForList goes to the list, whether or not the trial was started from it.
func (s *Screen) leaveForList(ctx *screen.Context) {
	ctx.Close(s)
	if _, there := ctx.Top().(*list); !there {
		s.career.openList(ctx)
	}
	if !s.foreign && !s.trial.Lesson {
		ctx.Page().Select(ui.ID(s.trial.Name))
	}
}

// Reload implements screen.Reloader.
func (l *list) Reload(ctx *screen.Context) error {
	*l = list{career: l.career, previews: screen.Previews{}}
	for i := range ctx.Library.Trials {
		if t := &ctx.Library.Trials[i]; !t.Lesson {
			l.trials = append(l.trials, t)
		}
	}
	return nil
}

func (*list) Name() string { return "trials" }

func (l *list) Update(ctx *screen.Context) {
	const tileHeight, leastTileWidth = 122, 165
	u := ctx.UI
	body, back := u.Sheet("Trials", 1100)
	l.showTotal(ctx, u.BesideHeader(body))
	var caption geom.Rect
	if !u.Touching() { // a finger selects nothing without starting it
		caption = ui.Bottom(&body, 44)
	}
	body.Max.X -= 8
	columns := min(max(int(body.W()/leastTileWidth), 1), 6)
	rows := (len(l.trials) + columns - 1) / columns
	grid := u.Scroll(body, ui.Rows(rows, tileHeight))
	var focused, chosen *assets.Trial
	for i, t := range l.trials {
		tile := l.showTile(u, ui.Cell(grid, columns, rows, i).Grow(-1), t, i < l.painted)
		if tile.Focused {
			focused = t
		}
		if tile.Chosen() {
			chosen = t
		}
	}
	u.EndScroll()
	l.painted++
	if focused != nil && !u.Touching() {
		u.Panel(caption, 12, panelColour)
		caption = ui.Inset(caption, 14, 0)
		if !u.Tall() {
			medalTimes(u, ui.Right(&caption, 260), &focused.Trial, l.career.Progress.Trials[focused.Name].Medal)
		}
		u.Text(caption, focused.About, ui.Style{Size: 16})
	}
	if chosen != nil {
		l.career.open(ctx, chosen.Name)
	} else if back {
		ctx.Pop()
	}
}

// showTotal counts the medals, and says what the next hat takes.
func (l *list) showTotal(ctx *screen.Context, r geom.Rect) {
	u, has := ctx.UI, l.career.Progress.Medals()
	r = ui.Middle(ui.Right(&r, 260), 260, 44)
	style := ui.Style{Size: 18, Colour: paint.Gold, Align: paint.Right, Outline: true}
	u.Text(ui.Top(&r, 20), l.career.medalCount(ctx), style)
	for h := range hat.Count {
		if h.Medals() > has {
			next := u.Join("Next hat: ", h.Title(), u.Numbers(", at %d", h.Medals()))
			u.Text(r, next, ui.Style{Size: 14, Align: paint.Right, Outline: true})
			break
		}
	}
}

func (l *list) showTile(u *ui.UI, r geom.Rect, t *assets.Trial, pictured bool) ui.Use {
	record := l.career.Progress.Trials[t.Name]
	u.Panel(r, 10, paint.Ink)
	tile := u.Tile(r, ui.ID(t.Name), t.Name)
	r = r.Grow(-5)
	u.Text(ui.Inset(ui.Bottom(&r, 20), 4, 0), t.Title, ui.Style{Size: 15})
	if pictured {
		u.Picture(r, l.previews.Of(t.Map()))
	}
	if record.Medal != sim.NoMedal {
		best := geom.R(r.Max.X-84, r.Min.Y+4, 80, 26)
		u.Panel(best, 8, panelColour)
		u.Text(ui.Inset(best, 6, 0), seconds(u, record.Best), ui.Style{Size: 14})
		u.Icon(medalIcons[record.Medal], geom.At(best.At(0.86, 0.55), 17), paint.White)
	}
	return tile
}
