package editor

import (
	"ringout/assets"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// saver stores each edit as soon as the one before it has been stored, on another goroutine.
type saver struct {
	store  Store
	name   string
	stored string       // the text in the store; empty until there is one
	saved  mapdoc.State // what that is of, or the state that the map was opened in

	revision int // of the document, when it was last looked at
	worker   *screen.Worker
	saving   *screen.Future[saveResult]
	failure  error
}

type saveResult struct {
	file  assets.MapFile
	state mapdoc.State
	err   error
}

func (s *saver) update(ctx *screen.Context, doc *mapdoc.Document, dragging bool) {
	if s.saving.Ready() {
		s.finish(ctx)
	}
	if s.saving == nil && !dragging && s.revision != doc.Revision() {
		s.revision = doc.Revision()
		if s.saved.Equal(doc.State()) {
			s.failure = nil
		} else {
			s.start(doc)
		}
	}
}

func (s *saver) start(doc *mapdoc.Document) {
	file, state := doc.File, doc.State()
	store, name, was := s.store, s.name, s.stored
	s.saving = screen.Submit(s.worker, func() saveResult {
		r := saveResult{file: file.Write(state), state: state}
		r.file.Name = name
		r.file.Name, r.err = store.SaveDraft(r.file, was)
		return r
	})
}

// finish waits for the save that is under way.
func (s *saver) finish(ctx *screen.Context) {
	r := s.saving.Wait()
	if r.err != nil && s.failure == nil {
		ctx.Toast("The map could not be saved: " + r.err.Error())
	}
	s.saving, s.failure = nil, r.err
	if r.err == nil {
		s.rename(ctx, r.file.Name)
		s.stored, s.saved = r.file.Text, r.state
	}
}

func (s *saver) rename(ctx *screen.Context, name string) {
	if name != s.name && s.stored != "" {
		ctx.Toast("This map was changed somewhere else, so yours is now " + name)
	}
	s.name = name
}

// flush waits until the document is stored. A new map that is untouched is stored only if it is to be kept.
func (s *saver) flush(ctx *screen.Context, doc *mapdoc.Document, keep bool) error {
	if s.saving != nil {
		s.finish(ctx)
	}
	if s.saved.Equal(doc.State()) && (s.stored != "" || !keep) {
		return nil
	}
	s.start(doc)
	s.finish(ctx)
	return s.failure
}

// publish puts the stored map in the lobby, and reports whether it could be played.
func (s *saver) publish(ctx *screen.Context, doc *mapdoc.Document) (bool, error) {
	file := assets.MapFile{Name: s.name, Text: s.stored, Dir: doc.Dir()}
	if s.stored == "" {
		return false, nil
	}
	with, unplayable := ctx.Library.ReadDraft(file).Library()
	if unplayable != nil {
		return false, nil
	}
	name, err := s.store.PublishMap(file)
	if err == nil && name != file.Name {
		s.rename(ctx, name)
		file.Name = name
		with = AddMaps(ctx.Library, []assets.MapFile{file})
	}
	ctx.Library = with
	return true, err
}
