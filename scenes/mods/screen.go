package mods

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// listScreen is the packs and folders, one to a row, in the order in which they are laid.
type listScreen struct {
	manager *Manager

	rows  []row
	note  string
	stale bool // the player has been elsewhere since they were listed
}

// row is a stored pack, or else a layer that the command line or the server gave.
type row struct {
	file            packFile // empty for the latter
	title, contents string
	notes           []string // its problems, then its clashes
	colour          paint.Colour
}

func (*listScreen) Name() string { return "mods" }

// Reload implements screen.Reloader.
func (s *listScreen) Reload(ctx *screen.Context) error {
	s.refresh(ctx)
	return nil
}

// UpdateBackground lists the packs again when the player returns: another window may have changed them.
func (s *listScreen) UpdateBackground(ctx *screen.Context) {
	if ctx.Top() != s || !ctx.Frame.Focused {
		s.stale = true
	} else if s.stale {
		s.refresh(ctx)
	}
}

func (s *listScreen) refresh(ctx *screen.Context) {
	store, reports := s.manager.store, ctx.Library.Layers
	files, err := list(store)
	s.rows, s.stale = nil, false
	s.note = "Drop a pack's zip here to add it. Packs are kept in " + store.PackFolder() + "."
	if err != nil {
		s.note = "The packs cannot be reached: " + err.Error() + "."
	}
	for _, file := range files {
		r := row{contents: "Switched off"}
		loaded := func(report assets.LayerReport) bool { return report.Stored && report.Path == string(file) }
		if i := slices.IndexFunc(reports, loaded); i >= 0 {
			r = rowOf(reports[i])
		} else if file.on() {
			r.contents = "Added elsewhere; switch it off and on to load it"
		}
		r.file, r.title = file, file.title()
		s.rows = append(s.rows, r)
	}
	for _, report := range reports {
		if !report.Stored && (report.Contents != "" || report.LeftOut) {
			r := rowOf(report)
			if report.Path == store.PackFolder() {
				r.title = "Your own folder"
			}
			s.rows = append(s.rows, r)
		}
	}
}

func rowOf(report assets.LayerReport) row {
	r := row{title: filepath.Base(report.Path), contents: report.Contents, colour: paint.Gold}
	if r.title == "." {
		r.title = "This folder"
	}
	for _, p := range report.Problems {
		p.File = strings.TrimPrefix(p.File, filepath.Clean(report.Path)+string(filepath.Separator))
		r.notes = append(r.notes, p.String())
	}
	r.notes = append(r.notes, report.Clashes...)
	if report.LeftOut {
		r.contents, r.colour = "Left out until it is mended", paint.Coral
	}
	const mostNotes = 4
	if extra := len(r.notes) - mostNotes; extra > 1 {
		r.notes = append(r.notes[:mostNotes], fmt.Sprintf("and %d more", extra))
	}
	return r
}

func (s *listScreen) Update(ctx *screen.Context) {
	u := ctx.UI
	body, back := u.Sheet("Mods", 860)
	style := ui.Style{Size: 14, Align: paint.Centre}
	u.Paragraph(ui.Bottom(&body, u.Height(s.note, body.W(), style.Size)), s.note, style)
	chosen := s.buttons(ctx, &body)
	if len(s.rows) == 0 && s.manager.offer == nil {
		u.Pill(body.Centre(), "No packs yet. Try the example!", paint.White)
	}
	if do := s.list(ctx, body); do != nil {
		chosen = do
	}
	if chosen != nil {
		chosen(ctx)
	} else if back {
		ctx.Pop()
	}
}

// buttons are the ways to get more content.
func (s *listScreen) buttons(ctx *screen.Context, body *geom.Rect) (chosen func(*screen.Context)) {
	u, m := ctx.UI, s.manager
	area := ui.Top(body, u.TouchSize(ui.Row))
	if m.PickFile != nil && u.Button(ui.Left(&area, (area.W()-ui.Gap)/2), "open", "Open a pack") {
		chosen = m.PickFile
	}
	if u.Button(area, "example", "Add the example") {
		chosen = m.addExample
	}
	return chosen
}

func (m *Manager) addExample(ctx *screen.Context) {
	zipped, err := assets.Example()
	if err != nil {
		ctx.Notify(cannotAdd, screen.Sentence(err))
		return
	}
	m.install(ctx, assets.ExampleName, zipped)
}

// The measures of a row, in points.
const (
	rowPad     = 10
	titleSize  = 20
	detailSize = 14
)

// list gives what the player chose to do, or nil.
func (s *listScreen) list(ctx *screen.Context, window geom.Rect) (chosen func(*screen.Context)) {
	u, offer := ctx.UI, row{title: "From the last room"}
	window.Max.X -= 8 // for the scroll bar
	var height float64
	if kept := s.manager.offer; kept != nil {
		offer.contents = kept.Contents
		height += offer.height(u, window.W()) + ui.Gap
	}
	for i := range s.rows {
		height += s.rows[i].height(u, window.W()) + ui.Gap
	}
	area := u.Scroll(window, height-ui.Gap)
	if s.manager.offer != nil && u.Primary(offer.show(u, &area), "keep", "Keep") {
		chosen = s.manager.keep
	}
	for i := range s.rows {
		if do := s.controls(u, &s.rows[i], s.rows[i].show(u, &area)); do != nil {
			chosen = do
		}
	}
	u.EndScroll()
	return chosen
}

func controlsWidth(u *ui.UI) float64 { return 40 + 2*u.TouchSize(ui.Row) }

func (r *row) detailHeight(u *ui.UI, width float64) float64 {
	height := u.Height(r.contents, width, detailSize)
	for _, note := range r.notes {
		height += ui.Gap + u.Height(note, width, detailSize)
	}
	return height
}

func (r *row) height(u *ui.UI, width float64) float64 {
	return 2*rowPad + u.TouchSize(ui.Row) + ui.Gap + r.detailHeight(u, width-2*rowPad)
}

// show takes the row off the top of an area, and gives the place of its controls.
func (r *row) show(u *ui.UI, area *geom.Rect) (controls geom.Rect) {
	box := ui.Top(area, r.height(u, area.W()))
	u.Panel(box, 10, paint.Ink.Fade(0.92))
	box = ui.Inset(box, rowPad, rowPad)
	heading := ui.Top(&box, u.TouchSize(ui.Row))
	controls = ui.Right(&heading, controlsWidth(u))
	u.Text(heading, r.title, ui.Style{Size: titleSize})
	line := func(text string, colour paint.Colour) {
		u.Paragraph(ui.Top(&box, u.Height(text, box.W(), detailSize)), text, ui.Style{Size: detailSize, Colour: colour})
	}
	line(r.contents, paint.Mist)
	for _, note := range r.notes {
		line(note, r.colour)
	}
	return controls
}

func (s *listScreen) controls(u *ui.UI, r *row, area geom.Rect) (chosen func(*screen.Context)) {
	m, file := s.manager, r.file
	u.Scope(r.title)
	defer u.Scope("")
	if file == "" {
		if u.Button(area, "fixed", "Always on") { // a control, so that a pad can scroll to its row
			u.Toast("It is always on: it comes from a folder, the command line or the server.")
		}
		return nil
	}
	bin := ui.Right(&area, area.H())
	if file.on() && u.Primary(area, "switch", "On") || !file.on() && u.Button(area, "switch", "Off") {
		chosen = func(ctx *screen.Context) { s.report(ctx, "This pack stays as it is", m.switchTo(file, !file.on())) }
	}
	if u.IconButton(bin, "delete", "Delete", ui.Cross) {
		chosen = func(ctx *screen.Context) {
			ctx.Confirm("Delete "+file.title()+"?", "It cannot be brought back.", "Delete", func() {
				s.report(ctx, "This pack cannot be deleted", m.store.DeletePack(string(file)))
			})
		}
	}
	return chosen
}

// report follows an action, which may have failed because the list is out of date.
func (s *listScreen) report(ctx *screen.Context, failure string, err error) {
	if !s.manager.finish(ctx, failure, err) {
		s.refresh(ctx)
	}
}
