// Package mapdoc is a map while it is being edited: its objects, the edits that can be
// made to them, the history of those, and the Tiled file that it came from. It knows no
// screen, and of a class only what it takes to pick and shape its objects.
//
// A State is an immutable value, so undo is a list of them and any goroutine may hold
// one. A File writes a State by patching the original with what differs, so that all
// which the editor does not understand stays as it was.
//
// Lengths are in tiles, from the map's top left corner, and y is down.
package mapdoc

import "ringout/assets"

// Document is a File and the history of its edits.
type Document struct {
	*File
	history  []State
	at       int
	preview  *State
	revision int
}

// Open reads a .tmx or a .tmj file.
func Open(from assets.MapFile) (*Document, error) {
	file, err := readFile(from)
	if err != nil {
		return nil, err
	}
	return &Document{File: file, history: []State{file.original}}, nil
}

// State is the map as it now looks, with any preview.
func (d *Document) State() State {
	if d.preview != nil {
		return *d.preview
	}
	return d.history[d.at]
}

// Revision changes whenever State may have.
func (d *Document) Revision() int { return d.revision }

// Preview shows an edit that is still being made, until Commit or Cancel.
func (d *Document) Preview(s State) {
	if !s.Equal(d.State()) {
		d.preview = &s
		d.revision++
	}
}

// Commit makes the preview one step of the history, unless it changes nothing.
func (d *Document) Commit() {
	if d.preview != nil && !d.preview.Equal(d.history[d.at]) {
		d.history = append(d.history[:d.at+1], *d.preview)
		d.at++
	}
	d.preview = nil
}

// Cancel drops the preview.
func (d *Document) Cancel() {
	if d.preview != nil {
		d.preview = nil
		d.revision++
	}
}

// Do makes one whole edit.
func (d *Document) Do(s State) {
	d.Preview(s)
	d.Commit()
}

// CanUndo reports whether there is a step to go back.
func (d *Document) CanUndo() bool { return d.at > 0 }

// CanRedo reports whether there is an undone step to make again.
func (d *Document) CanRedo() bool { return d.at < len(d.history)-1 }

// Undo goes back one step, if there is one.
func (d *Document) Undo() { d.goTo(max(d.at-1, 0)) }

// Redo makes an undone step again, if there is one.
func (d *Document) Redo() { d.goTo(min(d.at+1, len(d.history)-1)) }

func (d *Document) goTo(step int) {
	d.Cancel()
	if step != d.at {
		d.at = step
		d.revision++
	}
}
