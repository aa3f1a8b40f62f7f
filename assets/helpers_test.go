package assets_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
)

// files is a content folder, by path.
type files map[string]string

func (f files) fs() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// try lays the folder over the frozen content.
func (f files) try() (*assets.Library, error) { return assets.LoadAloneFS(frozen.Files(), f.fs()) }

// tryMap is try for a folder that holds only one map and what that refers to. It is much quicker.
func (f files) tryMap(file string) (*assets.Library, error) {
	return frozen.Library().WithMapIn(f.fs(), file)
}

func (f files) load(t testing.TB) *assets.Library {
	t.Helper()
	lib, err := f.try()
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func (f files) content(t testing.TB, mapName string) *sim.Content {
	t.Helper()
	content, err := f.load(t).Content(mapName)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// problems gives one line for each.
func (f files) problems(t testing.TB) string {
	t.Helper()
	_, err := f.try()
	all, ok := errors.AsType[assets.Problems](err)
	if !ok {
		t.Fatalf("error = %v, want problems", err)
	}
	lines := make([]string, len(all))
	for i, p := range all {
		lines[i] = strings.ReplaceAll(p.String(), `\`, "/")
	}
	return strings.Join(lines, "\n")
}

// wantProblem checks that there is just one, and how it starts.
func (f files) wantProblem(t testing.TB, want string) {
	t.Helper()
	if got := f.problems(t); !strings.HasPrefix(got, want) || strings.Contains(got, "\n") {
		t.Errorf("problems:\n%.600s\nwant one, starting:\n%s", got, want)
	}
}

func find[T interface{ Named() sim.Asset }](t testing.TB, list []T, name string) T {
	t.Helper()
	i, err := sim.Find(list, "asset", name)
	if err != nil {
		t.Fatal(err)
	}
	return list[i]
}

func vec(x, y float64) fixed.Vec { return fixed.V(fixed.FromFloat(x), fixed.FromFloat(y)) }

const spawnXML = `<object id="99" type="spawn" x="200" y="20"><point/></object>`

// tmx is a map of 40 by 20 tiles of 10 pixels, with a spawn point and the given layers.
func tmx(layers string) string {
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="40" height="20" tilewidth="10" tileheight="10" infinite="0">
%s<objectgroup>%s</objectgroup></map>`, layers, spawnXML)
}

// arena is a folder with one map, "test", of one object layer.
func arena(objects string) files {
	return files{"maps/test.tmx": tmx("<objectgroup>" + objects + "</objectgroup>")}
}

// seen spares a fuzzer from playing what it has played: most changes to a file change nothing that is read from it.
type seen map[uint64]bool

func (s seen) isNew(value any) bool {
	hash := assets.Fingerprint(value)
	was := s[hash]
	s[hash] = true
	return !was
}
