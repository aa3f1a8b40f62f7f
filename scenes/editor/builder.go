package editor

import (
	"runtime"
	"sync/atomic"
	"time"

	"ringout/assets"
	"ringout/render/scenery"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// dressed is one state of the map, as the game would draw it.
type dressed struct {
	library *assets.Library
	draft   *assets.Draft
	scene   *scenery.Scenery // nil if not even the map's size could be read
	cost    time.Duration
}

func dress(lib *assets.Library, file *mapdoc.File, state mapdoc.State, pause func()) dressed {
	began := time.Now()
	text := file.Write(state)
	pause()
	d := dressed{library: lib, draft: lib.ReadDraft(text)}
	pause()
	if d.draft.Map.Bounds.Size().X > 0 {
		d.scene = scenery.NewPausing(d.draft.Map, pause)
	}
	d.cost = time.Since(began)
	return d
}

// builder keeps the picture and the problems up to date with a document. It works on
// other goroutines, on one state at a time, and skips those that it has no time for.
type builder struct {
	dressed
	problems assets.Problems

	revision int  // of the document, when dressing last began
	stale    bool // the library has changed since
	checked  bool
	idle     time.Duration // since dressing last ended

	worker    *screen.Worker
	dressing  *screen.Future[dressed]
	checking  chan assets.Problems
	abandoned *atomic.Bool // tells the check under way to stop
}

// checkAfter is how long the map must rest before it is worth searching for ways across it.
const checkAfter = 200 * time.Millisecond

func (b *builder) update(ctx *screen.Context, doc *mapdoc.Document, dragging bool) {
	b.idle += ctx.Frame.Elapsed
	if b.dressing.Ready() {
		b.show(b.dressing.Wait())
	}
	select {
	case b.problems = <-b.checking:
		b.checking = nil
	default:
	}
	switch changed := b.revision != doc.Revision() || b.stale; {
	case b.dressing != nil:
	case changed && (!dragging || b.canFollowDrag()):
		b.startDressing(ctx.Library, doc)
	case !changed && !dragging && !b.checked && b.idle >= checkAfter:
		b.startCheck()
	}
}

// canFollowDrag has it rest for twice as long as it works. A browser has one thread, so there
// a map that is slow to dress shows the drag as an outline, and is dressed at the end.
func (b *builder) canFollowDrag() bool {
	const slow = 25 * time.Millisecond
	return b.idle >= 2*b.cost && (runtime.GOOS != "js" || b.cost < slow)
}

func (b *builder) show(d dressed) {
	if d.scene == nil { // keep the last picture, beneath the problem
		d.scene = b.scene
	}
	b.dressed, b.problems = d, d.draft.Problems
	b.dressing, b.idle, b.checked = nil, 0, false
}

func (b *builder) startDressing(lib *assets.Library, doc *mapdoc.Document) {
	b.abandonCheck()
	file, state := doc.File, doc.State()
	b.revision, b.stale = doc.Revision(), false
	b.dressing = screen.Submit(b.worker, func() dressed { return dress(lib, file, state, screen.TimeSlicer()) })
}

// startCheck has a goroutine of its own, which an edit ends.
func (b *builder) startCheck() {
	done, abandoned, draft := make(chan assets.Problems, 1), new(atomic.Bool), b.draft
	b.checking, b.abandoned, b.checked = done, abandoned, true
	go func() {
		yield := screen.TimeSlicer()
		done <- draft.Check(func() {
			if abandoned.Load() {
				runtime.Goexit()
			}
			yield()
		})
	}()
}

func (b *builder) abandonCheck() {
	if b.checking != nil {
		b.abandoned.Store(true)
		b.checking, b.checked = nil, false
	}
}

// current reports whether the draft is that of the document as it is.
func (b *builder) current(doc *mapdoc.Document) bool {
	return b.dressing == nil && b.revision == doc.Revision()
}

// settled reports whether the problems are all those of the document as it is.
func (b *builder) settled(doc *mapdoc.Document) bool {
	return b.checked && b.checking == nil && b.current(doc)
}
