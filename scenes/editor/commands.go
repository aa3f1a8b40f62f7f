package editor

import (
	"strings"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// command is what a button or a shortcut does.
type command func(*Editor, *screen.Context)

// turnStep is in degrees.
const turnStep = 15

func undo(e *Editor, _ *screen.Context)         { e.doc.Undo() }
func redo(e *Editor, _ *screen.Context)         { e.doc.Redo() }
func toggleSnap(e *Editor, _ *screen.Context)   { e.snap = !e.snap }
func toggleMirror(e *Editor, _ *screen.Context) { e.mirror = !e.mirror }
func test(e *Editor, ctx *screen.Context)       { e.play(ctx, true) }
func showAll(e *Editor, _ *screen.Context)      { e.camera.fit() }
func editTest(e *Editor, ctx *screen.Context)   { ctx.Push(&testPage{e}) }

func pickTool(e *Editor, ctx *screen.Context) {
	ctx.Push(&toolbox{e}).Select(ui.ID(e.tools[e.tool].name))
}

func selectAll(e *Editor, _ *screen.Context)     { e.tool, e.selected = selectTool, e.State().IDs() }
func copySelection(e *Editor, _ *screen.Context) { e.clipboard = e.State().Copies(e.selected) }

func deleteSelection(e *Editor, _ *screen.Context) {
	e.doc.Do(e.State().Remove(e.State().WithJoints(e.selected...)...))
}

func cutSelection(e *Editor, ctx *screen.Context) {
	copySelection(e, ctx)
	deleteSelection(e, ctx)
}

// paste puts the middle of what was copied under the cursor.
func paste(e *Editor, _ *screen.Context) {
	with, ids := e.State().Add(e.clipboard...)
	e.addCopies(e.clipboard, e.snapped(e.pointed().Sub(with.Bounds(ids).Centre())))
}

func duplicate(e *Editor, _ *screen.Context) {
	e.addCopies(e.State().Copies(e.selected), geom.V(1, -1))
}

func mirrorSelection(e *Editor, _ *screen.Context) {
	e.addCopies(e.State().Mirrored(e.State().Copies(e.selected)), geom.Vec{})
}

// addCopies leaves them selected, ready to be dragged.
func (e *Editor) addCopies(objects []mapdoc.Object, by geom.Vec) {
	if len(objects) > 0 {
		with, ids := e.State().Add(objects...)
		e.doc.Do(with.Change(ids, func(o mapdoc.Object) mapdoc.Object { return o.Moved(by) }))
		e.tool, e.selected = selectTool, ids
	}
}

func (e *Editor) changeSelection(edit func(mapdoc.Object) mapdoc.Object) {
	e.doc.Do(e.State().Change(e.selected, edit))
}

func flipSelection(e *Editor, _ *screen.Context) {
	x := e.State().Bounds(e.selected).Centre().X
	e.changeSelection(func(o mapdoc.Object) mapdoc.Object { return o.Flipped(x) })
}

func turnSelection(e *Editor, ctx *screen.Context) {
	about, degrees := e.State().Bounds(e.selected).Centre(), float64(turnStep)
	if shiftHeld(ctx) {
		degrees = -degrees
	}
	e.changeSelection(func(o mapdoc.Object) mapdoc.Object { return o.Turned(about, degrees) })
}

// shortcuts are by the letter on the key, wherever a keyboard has it. A ^ is Ctrl or Cmd.
var shortcuts = map[string]command{
	"^Z": undo, "^Y": redo, "^A": selectAll, "^C": copySelection, "^X": cutSelection, "^V": paste, "^D": duplicate,
	"G": toggleSnap, "M": toggleMirror, "R": turnSelection, "F": flipSelection, "P": editSelection, "T": pickTool,
	"Home": showAll,
}

// asked leaves out the keys that choose or go back only because someone plays with them.
// Here they may be shortcuts, or Shift.
func asked(ctx *screen.Context) input.Intents {
	intents := ctx.Hub.Menu(input.Anything)
	fixedKey := ctx.Hub.Pressed("Escape") || ctx.Hub.Pressed("Enter") || ctx.Hub.Pressed("Space")
	if len(ctx.Frame.Pressed) > 0 && !fixedKey {
		intents &^= input.MenuConfirm | input.MenuBack | input.MenuPause
	}
	return intents
}

func (e *Editor) readShortcuts(ctx *screen.Context, onCanvas bool) {
	intents := asked(ctx)
	padUndo, padBars := e.cursor.padPressed(ctx, input.PadSelect), e.cursor.padPressed(ctx, input.PadTop)
	control := keyHeld(ctx, "ControlLeft", "ControlRight", "MetaLeft", "MetaRight")
	switch {
	case intents.Has(input.MenuBack) && !onCanvas && e.cursor.byPad:
		ctx.Page().Select(canvasID)
	case intents.Has(input.MenuBack):
		e.back(ctx)
	case e.gesture != nil:
	case intents.Has(input.MenuPause), onCanvas && ctx.Hub.Pressed("Enter"):
		test(e, ctx)
	case padUndo:
		undo(e, ctx)
	case padBars && !onCanvas:
		ctx.Page().Select(canvasID)
	case padBars || onCanvas && ctx.Hub.Pressed("Tab"):
		ctx.Page().Select(e.firstButton())
	case intents.Has(input.MenuErase):
		e.eraseByButton(ctx)
	case ctx.Frame.Pasted != "": // a browser reports this, and not the keys
		paste(e, ctx)
	default:
		if used := e.readKeys(ctx, control); !used && !control && onCanvas {
			e.readDirections(intents)
		}
	}
}

// eraseByButton deletes the selection or, with none, what a pad points at.
func (e *Editor) eraseByButton(ctx *screen.Context) {
	if o := e.State().Pick(e.pointed(), e.reach(ctx)); o != nil && e.cursor.byPad && len(e.selected) == 0 {
		e.selected = []mapdoc.ID{o.ID}
	}
	deleteSelection(e, ctx)
}

func (e *Editor) readKeys(ctx *screen.Context, control bool) (used bool) {
	for _, key := range ctx.Frame.Pressed {
		if digit, ok := strings.CutPrefix(string(key), "Digit"); ok && !control {
			e.takeTool(strings.Index(toolKeys, digit))
			return true
		}
		name := string(key)
		if printed := strings.ToUpper(ctx.Frame.KeyNames[key]); len(printed) == 1 {
			name = printed
		}
		if control {
			name = "^" + name
		}
		if name == "^Z" && shiftHeld(ctx) {
			name = "^Y"
		}
		if do := shortcuts[name]; do != nil {
			do(e, ctx)
			return true
		}
	}
	return false
}

// readDirections changes tool, and has keys move the selection or, with none, the camera.
func (e *Editor) readDirections(intents input.Intents) {
	const scrollStep = 2 // units
	if step := ui.Step(intents, input.MenuPrevious, input.MenuNext); step != 0 {
		e.takeTool(ui.Wrap(e.tool+step, len(e.tools)))
	}
	switch way := direction(intents); {
	case way == geom.Vec{} || e.cursor.byPad:
	case len(e.selected) == 0:
		e.camera.pan(way.Scale(-scrollStep * e.camera.zoom))
	case e.snap:
		e.changeSelection(func(o mapdoc.Object) mapdoc.Object { return o.Moved(way.Scale(grid)) })
	default:
		e.changeSelection(func(o mapdoc.Object) mapdoc.Object { return o.Moved(way.Scale(grid / 8)) })
	}
}

func (e *Editor) takeTool(i int) {
	e.tool = i
	if i != selectTool {
		e.selected = nil
	}
}
