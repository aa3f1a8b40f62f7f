package assets

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"ringout/media"
)

// source is the text of one asset or map. In a list of them, a later one
// replaces an earlier one of the same folder and name.
type source struct {
	Folder  string
	Name    string
	Text    string
	Shipped bool `json:",omitempty"` // it is the game's own, and not a mod's
	// Templates are those that a map refers to, in a bundle from before maps were flattened.
	Templates map[string]string `json:",omitempty"`

	trusted bool // it is built in, and no mod can have broken it

	path string // as messages show it
	file string // within its folder
	// readRelative reads a file by its path from this one. Packed sources have none.
	readRelative func(name string) (string, error)
	// readMedia reads a picture or a sound, by its path from this one or, in a bundle, by its name.
	readMedia func(name string) (media.Info, error)
}

func (src *source) place() Place { return Place{File: src.path} }

// template gives a file that a map refers to.
func (src *source) template(name string) (string, error) {
	if text, ok := src.Templates[name]; ok {
		return text, nil
	}
	if src.readRelative == nil {
		return "", fs.ErrNotExist
	}
	return src.readRelative(name)
}

// latest lists the sources of one folder that no later one replaces.
func latest(sources []*source, folder string) []*source {
	var kept []*source
	for _, src := range sources {
		if src.Folder == folder {
			kept = slices.DeleteFunc(kept, func(old *source) bool { return old.Name == src.Name })
			kept = append(kept, src)
		}
	}
	return kept
}

// nameOf is the name of the asset in a file.
func nameOf(file string) string {
	return fold(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
}

// fold is case folding: it gives the one spelling of a name.
func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func checkName(name string) error {
	forbidden := func(r rune) bool { return r == ',' || unicode.IsControl(r) }
	if name == "" || len(name) > MaxName || strings.ContainsFunc(name, forbidden) {
		return fmt.Errorf("a name must have 1 to %d bytes, and no comma or control character", MaxName)
	}
	return nil
}
