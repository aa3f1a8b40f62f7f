package editor

import (
	"slices"

	"ringout/assets"
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// canvasID is the control that the map is drawn on.
const canvasID ui.ID = "canvas"

// margin is between the edge of the screen and the bars, in points.
const margin = 8

// Editor is the screen on which one map is drawn.
type Editor struct {
	host    *Host
	doc     *mapdoc.Document
	builder builder
	saver   saver

	classes []assets.Class
	tools   []tool
	tool    int // in hand
	spare   int // the last that was taken from beyond the toolbar
	snap    bool
	mirror  bool

	selected  []mapdoc.ID
	clipboard []mapdoc.Object
	problem   int // the next that the problems' button shows

	camera  camera
	cursor  cursor
	gesture *gesture // nil while nothing is being dragged
	painter painter

	explained map[string]string // by a problem's cause

	options        testOptions
	testing        bool // its match is left by the pause button
	returned       bool // from that match by a press that is not over, and must not act again
	pointerWasHeld bool
}

// Name implements screen.Screen.
func (*Editor) Name() string { return "editor" }

// State is the map as it now is.
func (e *Editor) State() mapdoc.State { return e.doc.State() }

// OnScreen is the pixel at which a place on the map is shown.
func (e *Editor) OnScreen(at geom.Vec) geom.Vec { return e.camera.view().Point(at) }

// Checked reports whether the picture and the problems are those of the map as it now is.
func (e *Editor) Checked() bool { return e.builder.settled(e.doc) }

func (e *Editor) useLibrary(lib *assets.Library) {
	first := e.tools == nil
	e.classes = lib.Classes()
	e.tools = toolsFor(e.classes)
	if first {
		e.tool = slices.IndexFunc(e.tools, func(t tool) bool { return t.name == firstTool })
	}
	e.painter.useLibrary(lib)
}

// Reload implements screen.Reloader.
func (e *Editor) Reload(ctx *screen.Context) error {
	e.useLibrary(ctx.Library)
	e.builder.stale = true
	return nil
}

// UpdateBackground implements screen.BackgroundUpdater.
func (e *Editor) UpdateBackground(ctx *screen.Context) {
	e.returned = e.endTest(ctx) || e.returned && e.pointerWasHeld
	e.pointerWasHeld = ctx.Hub.Pointer().Held
	if ctx.Top() != e {
		e.cancelGesture()
	}
	e.saver.update(ctx, e.doc, e.gesture != nil)
	if drawn, _ := screen.Find[screen.Drawer](ctx); drawn != e {
		e.builder.abandonCheck() // the match needs the time
		return
	}
	e.builder.update(ctx, e.doc, e.gesture != nil)
	e.painter.seconds += ctx.Frame.Elapsed.Seconds() * (1 - ctx.UI.Slowdown)
}

// Intents leaves the directions and the buttons to the map while that is selected.
func (e *Editor) Intents(ctx *screen.Context) input.Intents {
	if e.returned || ctx.Page().Selects(canvasID) {
		return 0
	}
	return asked(ctx)
}

// Update implements screen.Screen.
func (e *Editor) Update(ctx *screen.Context) {
	u := ctx.UI
	onCanvas := ctx.Page().Selects(canvasID) && !e.returned
	e.selected = slices.DeleteFunc(e.selected, func(id mapdoc.ID) bool { return e.State().Object(id) == nil })

	area := ui.Inset(u.Screen(), margin, margin)
	bars, overMap := e.showBars(ctx, &area)
	use := u.Control(area, canvasID, "Map canvas")
	if use.Chosen() {
		u.Sound(ui.Silent) // a gesture has its own
	}
	e.camera.frame(ctx, overMap, e.State().Size)
	e.cursor.update(ctx, &e.camera, use, onCanvas)
	e.followCursor(ctx)
	e.showHint(ctx, overMap, bars.about)

	switch {
	case e.returned:
	case bars.chosen != nil && e.gesture == nil:
		bars.chosen(e, ctx)
	case len(e.clipboard) == 0 && mapdoc.IsLink(ctx.Frame.Pasted): // what was copied here goes before an old link
		e.host.OpenLink(ctx, ctx.Frame.Pasted)
	default:
		e.readShortcuts(ctx, onCanvas)
	}
}

// back steps out of whatever is innermost.
func (e *Editor) back(ctx *screen.Context) {
	ctx.UI.Sound(ui.Backed)
	switch {
	case e.gesture != nil:
		e.cancelGesture()
	case len(e.selected) > 0:
		e.selected = nil
	default:
		e.leave(ctx)
	}
}

func (e *Editor) leave(ctx *screen.Context) {
	if err := e.saver.flush(ctx, e.doc, false); err != nil {
		text := screen.Sentence(err) + " Share can still give it to you as a link or a file."
		ctx.Confirm("This map is not saved", text, "Leave", func() { ctx.Close(e) })
		return
	}
	ctx.Close(e)
}

// Close implements screen.Closer.
func (e *Editor) Close(ctx *screen.Context) {
	e.cancelGesture()
	e.builder.abandonCheck()
	_ = e.saver.flush(ctx, e.doc, false) // a toast has told of any failure
	if _, err := e.saver.publish(ctx, e.doc); err != nil {
		ctx.Toast("The map is kept only as a draft: " + err.Error())
	}
}
