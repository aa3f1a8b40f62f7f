package options

import (
	"slices"
	"strconv"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/touch"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// controlsScreen rebinds the actions of one device at a time.
type controlsScreen struct {
	device  input.Device
	devices []input.Device // on offer; kept for its room
	asking  input.Action
	waiting bool           // for a control to bind to asking
	queue   []input.Action // to ask for next, when a device is bound from end to end
	ignored int            // questions in a row that got no answer
}

func openControls(ctx *screen.Context) { ctx.Push(&controlsScreen{device: ctx.Hub.Last()}) }

func (*controlsScreen) Name() string { return "controls" }

func (c *controlsScreen) Update(ctx *screen.Context) {
	u := ctx.UI
	c.devices = c.devices[:0]
	if ctx.Frame.Handheld {
		c.devices = append(c.devices, input.Touch)
	}
	c.devices = append(c.devices, ctx.Hub.Devices()...)
	if !slices.Contains(c.devices, c.device) {
		c.device, c.queue = c.devices[0], nil
	}
	c.listen(ctx)
	body, back := u.Sheet("Controls", 960, u.Hint(input.MenuErase, "Clear"))
	if c.device == input.Touch {
		c.showLegend(u, body)
	} else {
		c.showBindings(ctx, body)
	}
	if back && !c.waiting {
		ctx.Pop()
	}
}

func (c *controlsScreen) chooseDevice(u *ui.UI, r geom.Rect) {
	if step := u.Choice(r, "device", "Device", c.device.String()); step != 0 {
		c.device = ui.Cycle(c.devices, c.device, step)
	}
}

// showLegend explains the touch controls, which cannot be rebound.
func (c *controlsScreen) showLegend(u *ui.UI, body geom.Rect) {
	const pad, rowHeight, noteHeight = 14, 44, 40
	columns, top := 2, u.TouchSize(44)
	if u.Tall() {
		columns = 1
	}
	rows := len(touch.Legend) / columns
	body = ui.Top(&body, min(body.H(), 2*pad+top+noteHeight+2*ui.Gap+ui.Rows(rows, rowHeight)))
	u.Card(body)
	body = ui.Inset(body, pad, pad)
	c.chooseDevice(u, ui.Top(&body, top))
	note := ui.Style{Size: 16, Colour: paint.Mist, Align: paint.Centre}
	u.Text(ui.Bottom(&body, noteHeight), "A stick appears wherever your thumb lands.", note)
	for i, action := range touch.Legend {
		down := i%rows*columns + i/rows
		u.Hints(ui.Inset(ui.Cell(body, columns, rows, down), 10, 0), paint.Left, 1, touch.Hint(action))
	}
}

func (c *controlsScreen) showBindings(ctx *screen.Context, body geom.Rect) {
	u := ctx.UI
	scheme := ctx.Hub.Scheme(c.device)
	top, row := u.TouchSize(44), u.TouchSize(34)
	height := ui.Rows(len(scheme.Actions()), row)
	body = ui.Top(&body, min(body.H(), 2*(top+ui.Gap+14)+height))
	u.Card(body)
	inner := ui.Inset(body, 14, 14)

	c.chooseDevice(u, ui.Top(&inner, top))
	buttons := ui.Top(&inner, top)
	if u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 0), 2, 0), "bind-all-in-turn", "Bind all in turn") {
		c.queue, c.ignored = scheme.Actions(), 0
	}
	if u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 1), 2, 0), "reset", "Reset") {
		text := ctx.Hub.Title(c.device) + " will have its first bindings again."
		ctx.Confirm("Reset the controls?", text, "Reset", func() { ctx.Settings.Bindings.Reset(scheme) })
	}
	list := u.Scroll(inner, height)
	for _, action := range scheme.Actions() {
		c.row(ctx, ui.Top(&list, row), input.SchemeAction{Scheme: scheme, Action: action})
	}
	u.EndScroll()

	if c.waiting {
		c.prompt(ctx, body)
	}
}

func (c *controlsScreen) row(ctx *screen.Context, r geom.Rect, use input.SchemeAction) {
	u, bound := ctx.UI, ctx.Settings.Bindings.Of(use)
	size := max(15, r.H()*0.28)
	u.Text(ui.Inset(ui.Left(&r, r.W()*0.28), 8, 0), use.Action.Title(), ui.Style{Size: size})
	for slot := range input.MaxBound {
		cell := ui.Cell(r, input.MaxBound, 1, slot)
		number := strconv.Itoa(slot + 1)
		tile := u.Tile(cell, ui.ID(u.Join(use.Action.String(), "-", number)), u.Join(use.Action.Title(), " ", number))
		if slot < len(bound) {
			u.Text(ui.Inset(cell, 6, 0), ctx.Hub.Name(c.device, bound[slot]), ui.Style{Size: size, Align: paint.Centre})
		} else {
			u.Icon(ui.Plus, geom.At(cell.Centre(), 5), paint.Mist.Fade(0.3+0.7*tile.Glow))
		}
		switch {
		case tile.Chosen():
			c.ask(ctx, use.Action, slot)
		case tile.Focused && u.Asked(input.MenuErase):
			ctx.Settings.Bindings.Unbind(use, slot)
		}
	}
}

func (c *controlsScreen) ask(ctx *screen.Context, action input.Action, slot int) {
	c.asking, c.waiting = action, true
	ctx.Hub.Rebind(c.device, action, slot)
}

// listen takes in the answer to ask, and asks for the next in the queue.
func (c *controlsScreen) listen(ctx *screen.Context) {
	if news, changed := ctx.Hub.Rebound(); changed {
		c.ignored = 0
		ctx.UI.Sound(ui.Chosen)
		ctx.Toast(news)
	} else if ctx.Hub.RebindCancelled() {
		c.queue = nil
	} else if c.waiting && !ctx.Hub.Rebinding() {
		// Every button of a pad is an answer, so silence is its only way to stop.
		c.ignored++
		if c.ignored == 2 {
			c.queue = nil
		}
	}
	c.waiting = ctx.Hub.Rebinding()
	if !c.waiting && len(c.queue) > 0 {
		c.ask(ctx, c.queue[0], 0)
		c.queue = c.queue[1:]
	}
}

func (c *controlsScreen) prompt(ctx *screen.Context, over geom.Rect) {
	u := ctx.UI
	u.Panel(over, 16, paint.Ink)
	box := ui.Middle(ui.Inset(over, 20, 0), 600, 170).Move(geom.V(0, -40))
	style := ui.Style{Size: 18, Colour: paint.Mist, Align: paint.Centre}
	u.Text(ui.Top(&box, 36), u.Join(ctx.Hub.Title(c.device), ": press something for"), style)
	pulse := paint.Gold.Mix(paint.White, 0.2+0.2*u.Wave(1, 0))
	u.Text(ui.Top(&box, 70), c.asking.Title(), ui.Style{Size: 40, Colour: pulse, Align: paint.Centre})
	style = ui.Style{Size: 15, Colour: paint.Mist, Align: paint.Centre}
	way := "Click, or press Esc, to leave it as it is"
	if len(c.queue) > 0 {
		way = "Wait to skip it. Skip two, or press Esc, to stop"
	} else if c.device.IsPad() {
		way = "Wait, or press Esc, to leave it as it is"
	}
	u.Text(ui.Top(&box, 26), way, style)
	if c.device == input.KeyboardMouse {
		u.Text(box, "To bind the left button, hold it", style)
	}
}
