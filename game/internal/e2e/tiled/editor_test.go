//go:build e2e

package tiled_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/game/store"
	"ringout/render/geom"
	"ringout/scenes/editor/mapdoc"
)

func openInEditor(t *testing.T, path string) *mapdoc.Document {
	t.Helper()
	file, err := store.ReadMapFile(path)
	must(t, err)
	doc, err := mapdoc.Open(file)
	must(t, err)
	return doc
}

// saveEdit opens a file, makes one edit and saves it, in a folder.
func saveEdit(t *testing.T, path, dir string, edit func(mapdoc.State) mapdoc.State) string {
	t.Helper()
	doc := openInEditor(t, path)
	doc.Do(edit(doc.State()))
	saved := filepath.Join(dir, filepath.Base(path))
	must(t, os.WriteFile(saved, []byte(doc.Write(doc.State()).Text), 0o600))
	return saved
}

// redraw has the editor write every object anew, in place of the file's own.
func redraw(s mapdoc.State) mapdoc.State {
	ids := s.IDs()
	s, _ = s.Remove(ids...).Add(s.Copies(ids)...)
	return s
}

func TestEveryMapGoesThroughTheEditorAndTiledAndGivesTheSameMatch(t *testing.T) {
	lib, err := assets.Load()
	must(t, err)
	paths, _ := filepath.Glob("../../../../assets/maps/*.tm[xj]")
	if len(paths) != len(lib.Maps()) {
		t.Fatalf("found %q, want each built-in map", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			// The second pass writes the other format. Each file is made from the one before.
			edited := saveEdit(t, path, t.TempDir(), redraw)
			last := export(t, saveEdit(t, export(t, edited), t.TempDir(), redraw))
			want := play(t, lib, path)
			for _, saved := range []string{edited, last} {
				if got := play(t, lib, saved); got != want {
					t.Errorf("%s gives %x, want %x", saved, got, want)
				}
			}
		})
	}
}

func TestPaintedTilesOutliveTheEditor(t *testing.T) {
	for _, infinite := range []string{`infinite="0"`, `infinite="1"`} {
		first := rewrite(t, mine(t), "first.tmx", strings.NewReplacer(`infinite="0"`, infinite).Replace)
		for _, name := range []string{"saved.tmx", "saved.tmj"} {
			dir := filepath.Dir(first)
			path := filepath.Join(dir, name)
			run(t, "tiled", "--export-map", first, path)
			want := describe(t, path)
			if saveEdit(t, path, dir, redraw); describe(t, path) != want {
				t.Errorf("%s, %s: another map", name, infinite)
			}

			doc := openInEditor(t, path)
			draft := frozen.Library().ReadDraft(doc.Write(doc.State()))
			centre := doc.Place(draft.Centre())
			if centre != doc.State().Size.Scale(0.5) || geom.Of(draft.Map.Bounds.Size()) != doc.State().Size {
				t.Errorf("%s, %s: the picture's centre is at %v of %v", name, infinite, centre, doc.State().Size)
			}
			flat, err := draft.Flattened()
			must(t, err)
			if _, err := mapdoc.Open(flat); err != nil || frozen.Library().ReadDraft(flat).Err() != nil {
				t.Errorf("%s, %s: alone, it gives %v and %v", name, infinite, err, frozen.Library().ReadDraft(flat).Err())
			}
		}
	}
}
