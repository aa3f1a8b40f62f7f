// Package replays is the list of stored replays and the viewer that plays one. It
// knows no file: the program hands it a Store.
package replays

import (
	"io"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/title"
	"ringout/sim/replay"
)

// Store is where matches have been recorded. Its errors are shown to the player.
type Store interface {
	// Replays lists them by name, the newest first, and says which are kept.
	Replays() (names []string, kept map[string]bool, err error)
	OpenReplay(name string) (io.ReadCloser, error)
	KeepReplay(name string) error
	UnkeepReplay(name string) error
	DeleteReplay(name string) error
	// IsTakeOver reports whether a replay is of a match that went on from another replay.
	IsTakeOver(name string) bool
}

// Downloader is a Store whose files the player cannot otherwise reach.
type Downloader interface {
	DownloadReplay(name string) error
}

// Entry leads to the list of replays, under which note says how they are stored.
// pickFile opens a file chooser, and may be nil.
func Entry(store Store, note string, pickFile func(*screen.Context)) title.Entry {
	open := func(ctx *screen.Context) {
		l := &list{worker: ctx.NewWorker(), store: store, note: note, pickFile: pickFile}
		l.summaries, l.previews = map[string]*summary{}, screen.Previews{}
		l.refresh()
		page := ctx.Push(l)
		if len(l.names) > 0 {
			page.Select(ui.ID(l.names[0]))
		}
	}
	return title.Entry{
		ID: "replays", Label: "Replays", About: "Watch a match again, or take it over",
		Open: open, Place: title.UnderMore, Icon: ui.Film,
	}
}

// list is the stored replays, one to a row.
type list struct {
	store    Store
	note     string
	pickFile func(*screen.Context)

	names     []string
	kept      map[string]bool
	err       error               // why they could not be listed
	stale     bool                // the player has been elsewhere since they were
	summaries map[string]*summary // of the rows that have been in view
	previews  screen.Previews

	// One file at a time is read for its summary, since a long series takes several frames.
	worker  *screen.Worker
	reading string
	loaded  *screen.Future[*summary] // nil unless it is being read
}

func (*list) Name() string { return "replays" }

func (l *list) refresh() {
	l.names, l.kept, l.err = l.store.Replays()
	l.stale = false
}

// UpdateBackground lists the replays again when the player returns: a take-over or
// another window may have changed them.
func (l *list) UpdateBackground(ctx *screen.Context) {
	if ctx.Top() != l || !ctx.Frame.Focused {
		l.stale = true
	} else if l.stale {
		l.refresh()
	}
}

func (l *list) Update(ctx *screen.Context) {
	u := ctx.UI
	body, back := u.Sheet("Replays", 1000)
	if l.pickFile != nil {
		header := u.BesideHeader(body)
		if u.Button(ui.Inset(ui.Right(&header, 190), 4, 0), "open", "Open a file") {
			l.pickFile(ctx)
		}
	}
	style := ui.Style{Size: 14, Align: paint.Centre}
	u.Paragraph(ui.Bottom(&body, u.Height(l.note, body.W(), style.Size)), l.note, style)
	if l.err != nil {
		u.Pill(body.Centre(), u.Join("The replays cannot be reached: ", l.err.Error()), paint.Gold)
	} else if len(l.names) == 0 {
		u.Pill(body.Centre(), "Play a match, and it will be here.", paint.White)
	}
	if chosen, name := l.rows(ctx, body); chosen != nil {
		chosen(l, ctx, name)
	} else if back {
		ctx.Pop()
	}
}

// action is something done to one replay.
type action func(l *list, ctx *screen.Context, name string)

// rows gives what the player chose to do, or nil, and to which replay.
func (l *list) rows(ctx *screen.Context, window geom.Rect) (chosen action, subject string) {
	u := ctx.UI
	height := u.TouchSize(66)
	if u.Tall() {
		height = 124 + ui.Gap + u.TouchSize(ui.Row)
	}
	window.Max.X -= 8 // for the scroll bar
	l.takeSummary(u)
	rows := u.Scroll(window, ui.Rows(len(l.names), height))
	for _, name := range l.names {
		r := ui.Top(&rows, height)
		inView := r.Overlaps(window)
		if inView && l.loaded == nil && l.summaries[name] == nil {
			l.reading, l.loaded = name, screen.Submit(l.worker, func() *summary { return l.summarize(name) })
		}
		if do := l.row(ctx, r, name, inView); do != nil {
			chosen, subject = do, name
		}
	}
	u.EndScroll()
	return chosen, subject
}

func (l *list) row(ctx *screen.Context, r geom.Rect, name string, inView bool) (chosen action) {
	u, count := ctx.UI, 2
	_, downloads := l.store.(Downloader)
	if downloads {
		count++
	}
	var buttons geom.Rect
	if u.Tall() {
		buttons = ui.Bottom(&r, u.TouchSize(ui.Row))
	} else {
		height := u.TouchSize(ui.Row)
		width := (76 + height) * float64(count) // a taller button has larger letters
		buttons = ui.Middle(ui.Right(&r, width), width, height)
	}
	button := func(i int) geom.Rect { return ui.Inset(ui.Cell(buttons, count, 1, i), 2, 0) }

	u.Panel(r, 10, paint.Ink)
	if u.Tile(r, ui.ID(name), name).Chosen() {
		chosen = (*list).watch
	}
	if s := l.summaries[name]; s != nil && inView {
		l.describe(ctx, ui.Inset(r, 6, 6), s)
	}

	u.Scope(name)
	defer u.Scope("")
	if l.kept[name] {
		if u.Primary(button(0), "keep", "Kept") {
			chosen = (*list).unkeep
		}
	} else if u.Button(button(0), "keep", "Keep") {
		chosen = (*list).keep
	}
	if u.Button(button(1), "delete", "Delete") {
		chosen = (*list).delete
	}
	if downloads && u.Button(button(2), "download", "Download") {
		chosen = (*list).download
	}
	return chosen
}

// report follows every action, which may have failed because the list is out of date.
func (l *list) report(ctx *screen.Context, failure string, err error) {
	l.refresh()
	if err != nil {
		ctx.Notify(failure, screen.Sentence(err))
	}
}

func (l *list) keep(ctx *screen.Context, name string) {
	l.report(ctx, "This replay cannot be kept", l.store.KeepReplay(name))
}

func (l *list) unkeep(ctx *screen.Context, name string) {
	err := l.store.UnkeepReplay(name)
	l.report(ctx, "This replay stays as it is", err)
	if err == nil {
		ctx.Toast("No longer kept: newer matches will take its place.")
	}
}

func (l *list) delete(ctx *screen.Context, name string) {
	ctx.Confirm("Delete this replay?", "It cannot be brought back.", "Delete", func() {
		l.report(ctx, "This replay cannot be deleted", l.store.DeleteReplay(name))
	})
}

func (l *list) download(ctx *screen.Context, name string) {
	l.report(ctx, "This replay cannot be downloaded", l.store.(Downloader).DownloadReplay(name))
}

func (l *list) watch(ctx *screen.Context, name string) {
	r, err := l.read(name)
	if err == nil {
		err = watch(ctx, r, name)
	}
	l.report(ctx, cannotPlay, err)
}

func (l *list) read(name string) (*replay.Replay, error) {
	return read(func() (io.ReadCloser, error) { return l.store.OpenReplay(name) })
}
