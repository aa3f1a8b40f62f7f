package mods

import (
	"io"

	"ringout/assets"
	"ringout/render/ui"
	"ringout/scenes/match"
	"ringout/scenes/screen"
	"ringout/scenes/title"
	"ringout/sim"
)

const cannotAdd = "This pack cannot be added"

// Manager changes the stored packs, and loads the content anew whenever it has.
type Manager struct {
	// PickFile opens a file chooser, whose choice comes to OpenFile. It may be nil.
	PickFile func(*screen.Context)

	store   Store
	changed bool         // since the last load
	added   string       // the name of a pack that the next load brings
	played  *sim.Content // another's, in a room that the player may still be in
	offer   *assets.Kept // the mods of the last such room
}

// NewManager touches nothing yet.
func NewManager(store Store) *Manager { return &Manager{store: store} }

// Entry leads to the list of packs.
func (m *Manager) Entry() title.Entry {
	open := func(ctx *screen.Context) {
		s := &listScreen{manager: m}
		s.refresh(ctx)
		ctx.Push(s)
	}
	const about = "New weapons, characters and arenas"
	return title.Entry{ID: "mods", Label: "Mods", About: about, Open: open, Place: title.UnderMore, Icon: ui.Jigsaw}
}

// guest is a screen that holds an online room.
type guest interface {
	// HostsContent is that of the last match that another machine chose, or nil.
	HostsContent() *sim.Content
}

// Update runs in every frame. It hands reload the new library when the packs have changed.
func (m *Manager) Update(ctx *screen.Context, reload func(*assets.Library, error)) {
	if room, inside := screen.Find[guest](ctx); inside {
		m.played = room.HostsContent()
	} else if m.played != nil {
		m.offerToKeep(ctx, m.played)
		m.played = nil
	}
	if m.changed {
		m.changed = false
		stack := ctx.Library.Stack()
		stack.Stored = Layers(m.store)
		reload(stack.Load())
		m.announce(ctx)
	}
}

// announce tells what a pack that has just been added holds.
func (m *Manager) announce(ctx *screen.Context) {
	for _, layer := range ctx.Library.Layers {
		if layer.Stored && layer.Path == m.added && !layer.LeftOut {
			ctx.Toast("Added " + packFile(m.added).title() + ": " + layer.Contents)
		}
	}
	m.added = ""
}

func (m *Manager) offerToKeep(ctx *screen.Context, played *sim.Content) {
	kept, err := ctx.Library.Keep(played.Sources)
	if err == nil && kept != nil && !m.holds(packFile(storedName(kept.Name)), kept.Zipped) {
		m.offer = kept
		ctx.Toast("That room had mods. You can keep them, under Mods.")
	}
}

// keep stores the offer beside any pack of the same name.
func (m *Manager) keep(ctx *screen.Context) {
	files, _ := list(m.store) // add reports it
	if m.add(ctx, freeName(files, storedName(m.offer.Name)), m.offer.Zipped) {
		m.offer = nil
	}
}

// OpenFile adds a pack that the player has dropped or picked.
func (m *Manager) OpenFile(ctx *screen.Context, name string, open func() (io.ReadCloser, error)) {
	if shown, playing := screen.Find[*match.Screen](ctx); playing && !shown.Over() {
		ctx.Toast("Leave the match before you add a pack.")
		return
	}
	zipped, err := read(open)
	if err != nil {
		ctx.Notify(cannotAdd, name+": "+err.Error()+".")
		return
	}
	m.install(ctx, storedName(name), zipped)
}

func read(open func() (io.ReadCloser, error)) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return assets.ReadPack(file)
}

// install asks before it replaces another pack of the same name.
func (m *Manager) install(ctx *screen.Context, name string, zipped []byte) {
	files, _ := list(m.store) // add reports it
	switch old, taken := namesake(files, name); {
	case !taken:
		m.add(ctx, name, zipped)
	case m.holds(old, zipped):
		m.finish(ctx, cannotAdd, m.switchTo(old, true))
	default:
		ctx.Confirm("Replace "+old.title()+"?", "You have another pack of that name.", "Replace", func() {
			if m.finish(ctx, cannotAdd, m.replace(ctx, old, zipped)) {
				m.finish(ctx, cannotAdd, m.switchTo(old, true))
			}
		})
	}
}

func (m *Manager) add(ctx *screen.Context, name string, zipped []byte) bool {
	return m.finish(ctx, cannotAdd, m.replace(ctx, packFile(name), zipped))
}

// replace stores only what loads.
func (m *Manager) replace(ctx *screen.Context, file packFile, zipped []byte) error {
	if err := m.try(ctx.Library.Stack(), file.name(), zipped); err != nil {
		return err
	}
	m.added = file.name()
	return m.store.WritePack(string(file), zipped)
}

// finish follows every change, and reports whether it was made.
func (m *Manager) finish(ctx *screen.Context, failure string, err error) bool {
	if err != nil {
		ctx.Notify(failure, err.Error()+".")
		return false
	}
	m.changed = true
	return true
}
