package editor

import (
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// button is a picture over a word.
type button struct {
	id     ui.ID
	label  string
	about  string // what it does
	key    string // its shortcut, if it has one
	icon   ui.Icon
	do     command
	lit    bool // it is the tool in hand, or a switch that is on
	dimmed bool // it would do nothing
}

// The size of a button, in points, where no finger needs more.
const buttonWidth, buttonHeight = 62, 48

func (b button) show(u *ui.UI, r geom.Rect) ui.Use {
	const labelHeight, labelSize = 15, 11.5
	use := u.Control(r, b.id, b.label)
	ground, ink := paint.Ink.Fade(0.88).Mix(paint.Slate, use.Glow), paint.White
	if b.lit {
		ground = paint.Slate.Mix(paint.Mint, 0.3)
	}
	if b.dimmed {
		ink = paint.Mist.Fade(0.45)
	}
	u.Panel(r, 10, ground)
	if b.lit {
		u.Border(r, 10, 2, paint.Mint)
	}
	u.Highlight(r, paint.Gold.Fade(use.Glow))
	inside := ui.Inset(r, 2, r.H()*0.06)
	scale := r.H() / buttonHeight
	label := geom.R(inside.Min.X, inside.Max.Y-labelHeight*scale, inside.W(), labelHeight*scale)
	u.Text(label, b.label, ui.Style{Size: labelSize * min(scale, 1.15), Colour: ink, Align: paint.Centre})
	u.Icon(b.icon, geom.At(r.At(0.5, 0.37), r.H()*0.21), ink)
	return use
}

// bars lays out the buttons of one frame, and keeps what was chosen until all are laid out.
type bars struct {
	ui     *ui.UI
	size   geom.Vec
	chosen command
	about  string // of the button that is pointed at
	byKeys bool
}

func (b *bars) put(r geom.Rect, each button) (chosen bool) {
	use := each.show(b.ui, r)
	if use.Focused && !b.ui.Touching() {
		b.about = each.about
		if b.byKeys && each.key != "" {
			b.about = b.ui.Join(each.about, "  (", each.key, ")")
		}
	}
	if use.Chosen() {
		b.chosen = each.do
	}
	return use.Chosen()
}

func (b *bars) add(r geom.Rect, buttons ...button) {
	for _, each := range buttons {
		b.put(ui.Left(&r, b.size.X), each)
	}
}

func (b *bars) width(buttons int) float64 { return ui.Rows(buttons, b.size.X) }

// centred adds buttons in the middle of a strip.
func (b *bars) centred(r geom.Rect, buttons ...button) {
	b.add(ui.Middle(r, b.width(len(buttons)), r.H()), buttons...)
}

// showBars cuts the bars out of an area. The selection's stand beside the map, or under one that is held
// upright. Those beside it are not cut from overMap, so that what is centred there stays put.
func (e *Editor) showBars(ctx *screen.Context, area *geom.Rect) (b bars, overMap geom.Rect) {
	u := ctx.UI
	b = bars{ui: u, size: geom.V(u.TouchSize(buttonWidth), u.TouchSize(buttonHeight)), byKeys: !e.cursor.byPad}
	e.showTopBar(&b, area)
	e.showTools(&b, area)
	overMap = *area
	if len(e.selected) == 0 || e.gesture != nil {
		return b, overMap
	}
	if u.Tall() {
		b.centred(ui.Bottom(area, b.size.Y), selectionButtons...)
		return b, *area
	}
	columns, rows := 1, len(selectionButtons)
	if ui.Rows(rows, b.size.Y) > area.H() {
		columns, rows = 2, rows/2
	}
	side := ui.Middle(ui.Right(area, b.width(columns)), b.width(columns), ui.Rows(rows, b.size.Y))
	for i, each := range selectionButtons {
		b.put(ui.Cell(side, columns, rows, i), each)
	}
	return b, overMap
}

var selectionButtons = []button{
	{id: "properties", label: "Settings", icon: slidersIcon, do: editSelection, about: "How it behaves.", key: "P"},
	{id: "copy", label: "Copy", icon: copyIcon, do: duplicate, about: "Makes another beside it.", key: "Ctrl+D"},
	{id: "mirror", label: "Mirror", icon: mirrorIcon, do: mirrorSelection, about: "Copies it to the other side."},
	{id: "flip", label: "Flip", icon: flipIcon, do: flipSelection, about: "Swaps its left and right.", key: "F"},
	{id: "turn", label: "Turn", icon: turnIcon, do: turnSelection, about: "Turns it; with Shift, back.", key: "R"},
	{id: "delete", label: "Delete", icon: ui.Cross, do: deleteSelection, about: "Removes it.", key: "Delete"},
}

func (e *Editor) showTopBar(b *bars, area *geom.Rect) {
	const playWidth, statusWidth = 1.6, 110 // in buttons; in points
	u, top := b.ui, ui.Top(area, b.size.Y)
	b.add(ui.Left(&top, b.width(3)),
		button{id: "back", label: "Back", icon: ui.ChevronBack, do: (*Editor).leave,
			about: "Leaves the editor. Every edit is saved."},
		button{id: "undo", label: "Undo", icon: undoIcon, do: undo, dimmed: !e.doc.CanUndo(),
			about: "Takes back the last edit.", key: "Ctrl+Z"},
		button{id: "redo", label: "Redo", icon: redoIcon, do: redo, dimmed: !e.doc.CanRedo(),
			about: "Makes it again.", key: "Ctrl+Y"})
	if u.Primary(ui.Inset(ui.Right(&top, playWidth*b.size.X), 3, 0), "play", "Play") {
		b.chosen = test
	}
	b.add(ui.Right(&top, b.size.X),
		button{id: "share", label: "Share", icon: shareIcon, do: share, about: "Sends the map as a link or a file."})
	middle := [...]button{
		{id: "snap", label: "Snap", icon: snapIcon, do: toggleSnap, lit: e.snap,
			about: "Keeps things on the grid.", key: "G"},
		{id: "symmetry", label: "Symmetry", icon: mirrorIcon, do: toggleMirror, lit: e.mirror,
			about: "Draws and erases on both sides at once.", key: "M"},
		{id: "fit", label: "Fit", icon: fitIcon, do: showAll, dimmed: !e.camera.moved,
			about: "Shows the whole map.", key: "Home"},
		{id: "map", label: "Map", icon: slidersIcon, do: editMap, about: "Its title, theme, size and modes."},
		e.problemsButton(u),
		{id: "match", label: "Match", icon: matchIcon, do: editTest, about: "The mode and the bots that Play uses."},
	}
	width := b.width(len(middle))
	if top.W() < width {
		b.centred(ui.Top(area, b.size.Y), middle[:]...)
	} else {
		b.add(ui.Right(&top, width+2*ui.Gap), middle[:]...)
	}
	if top.W() >= statusWidth {
		e.showStatus(u, ui.Inset(top, ui.Gap, 4))
	}
}

// showStatus names the map, and says that it is saved.
func (e *Editor) showStatus(u *ui.UI, r geom.Rect) {
	status, colour := "Saved", paint.Mist
	switch {
	case e.saver.failure != nil:
		status, colour = "Not saved", paint.Coral
	case e.saver.stored == "":
		status = "Saves as you draw"
	}
	u.Text(ui.Top(&r, r.H()/2), e.builder.draft.Map.Title, ui.Style{Size: 16, Outline: true})
	u.Text(r, status, ui.Style{Size: 12, Colour: colour, Outline: true})
}

// firstButton is where a pad or Tab comes to the bars.
func (e *Editor) firstButton() ui.ID {
	if len(e.selected) > 0 {
		return "properties"
	}
	return ui.ID(e.tools[e.tool].name)
}
