// Package editor is the screens on which a player draws a map, plays it and shares it.
// What is edited is a mapdoc.Document. The loader turns that into the picture and the
// problems, on other goroutines, so the editor has no rules of its own about maps.
package editor

import (
	"path"
	"strings"
	"unicode"

	"ringout/assets"
	"ringout/scenes/screen"
	"ringout/scenes/title"
)

// Store keeps the player's maps. Any goroutine may call it.
type Store interface {
	// Maps gives the latest of each, and says which could not be read.
	Maps() ([]assets.MapFile, error)
	// SaveDraft stores a map that is being edited; was is its text when it was last read or saved,
	// or empty. If someone else has changed it since, it is stored under another name.
	SaveDraft(f assets.MapFile, was string) (name string, err error)
	// PublishMap makes a draft that can be played one of the player's maps.
	PublishMap(f assets.MapFile) (name string, err error)
	DeleteMap(name string) error
	// Export gives the player a file to send, and says where it is.
	Export(name string, data []byte) (place string, err error)
}

// Host is what the editor needs of the machine.
type Host struct {
	Store Store
	Copy  func(text string) error
	// Page is the address of the game in a browser, or empty if none is known.
	Page func() string
	// PickFile opens a file chooser, whose choice comes to OpenFile.
	PickFile func(*screen.Context)
}

// Entry is the button on the title screen.
func (h *Host) Entry() title.Entry {
	return title.Entry{
		ID: "editor", Label: "Editor", About: "Draw an arena, and send it as a link",
		Open: h.Open, Place: title.UnderMore, Icon: islandIcon,
	}
}

// Open shows the maps that can be edited.
func (h *Host) Open(ctx *screen.Context) { ctx.Push(&gallery{host: h}) }

// ownName is a file name for a map of a title, which no built-in map has.
func ownName(title, like string) string {
	const prefix, longest = "my-", 32
	notPlain := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	slug := strings.TrimPrefix(strings.Join(strings.FieldsFunc(strings.ToLower(title), notPlain), "-"), prefix)
	if slug == "" {
		slug = "arena"
	}
	return prefix + slug[:min(len(slug), longest)] + strings.ToLower(path.Ext(like))
}

// AddMaps is a library with those of some maps that can be played.
func AddMaps(lib *assets.Library, files []assets.MapFile) *assets.Library {
	for _, f := range files {
		if with, err := lib.ReadDraft(f).Library(); err == nil {
			lib = with
		}
	}
	return lib
}
