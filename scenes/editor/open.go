package editor

import (
	"cmp"
	"io"

	"ringout/assets"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

const cannotOpen = "This map cannot be opened"

// Edit opens a map that is in the Store.
func (h *Host) Edit(ctx *screen.Context, f assets.MapFile) error {
	_, err := h.open(ctx, f, f.Text)
	return err
}

// EditNew opens a map that is stored once it is changed.
func (h *Host) EditNew(ctx *screen.Context, f assets.MapFile) error {
	_, err := h.open(ctx, f, "")
	return err
}

func (h *Host) open(ctx *screen.Context, f assets.MapFile, stored string) (*Editor, error) {
	doc, err := mapdoc.Open(f)
	if err != nil {
		return nil, err
	}
	first := dress(ctx.Library, doc.File, doc.State(), func() {})
	if first.scene == nil {
		return nil, first.draft.Err()
	}
	ctx.LeaveGameplay()
	if other, ok := screen.Find[*Editor](ctx); ok {
		ctx.Close(other)
	}
	e := &Editor{host: h, doc: doc, snap: true}
	e.builder.worker = ctx.NewWorker()
	e.builder.show(first)
	e.saver = saver{store: h.Store, name: f.Name, stored: stored, saved: doc.State(), worker: ctx.NewWorker()}
	e.useLibrary(ctx.Library)
	ctx.Push(e).Select(canvasID)
	return e, nil
}

// OpenLink plays the map in a link, with the editor beneath it.
func (h *Host) OpenLink(ctx *screen.Context, link string) {
	f, err := mapdoc.ReadLink(link)
	var e *Editor
	if err == nil {
		e, err = h.receive(ctx, f)
	}
	if err != nil {
		ctx.Notify(cannotOpen, screen.Sentence(err))
		return
	}
	e.play(ctx, false)
}

// OpenFile edits a copy of a file that the player has dropped or picked.
func (h *Host) OpenFile(ctx *screen.Context, name string, open func() (io.ReadCloser, error)) {
	if _, playing := screen.Find[screen.Gameplay](ctx); playing {
		ctx.Toast("Leave the match before you open a map.")
		return
	}
	f := assets.MapFile{Name: name}
	file, err := open()
	if err == nil {
		defer file.Close()
		f.Text, err = assets.ReadMapText(file)
	}
	var e *Editor
	if err == nil {
		e, err = h.receive(ctx, f)
	}
	switch {
	case err != nil:
		ctx.Notify(cannotOpen, name+": "+err.Error()+".")
	case e.builder.draft.MissesFiles():
		ctx.Notify("This map came alone", "It refers to tilesets, templates or pictures that lie beside it. "+
			"To have them too, add it as a pack, or run: ringout edit "+name)
	}
}

// receive opens someone else's map, under a name that is safe to store. If the player has a map
// of that name, as when both left the title alone, this one's title gets a number.
func (h *Host) receive(ctx *screen.Context, f assets.MapFile) (*Editor, error) {
	doc, err := mapdoc.Open(f)
	if err != nil {
		return nil, err
	}
	first := cmp.Or(doc.State().Properties["title"], f.MapName())
	f.Name = ownName(first, f.Name)
	if own := ctx.Library.Map(f.MapName()); own != nil && own.Title == first {
		title := freeTitle(first, ctx.Library.Maps())
		f.Name, f.Text = ownName(title, f.Name), doc.Write(doc.State().With("title", title)).Text
	}
	return h.open(ctx, f, "")
}
