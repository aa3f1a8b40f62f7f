package store

import (
	"slices"
	"strings"
	"syscall/js"

	"ringout/assets"
	"ringout/platform/jscall"
)

// mapsDir is empty, since a page has no disk.
func (*Store) mapsDir() string { return "" }

func (kvStore) mapsIn(folder string) (names []string) {
	_ = guard(func() { // storage that is forbidden holds nothing
		keys := js.Global().Get("Object").Call("keys", jscall.Get(js.Global(), "localStorage"))
		for i := range keys.Length() {
			name, ok := strings.CutPrefix(keys.Index(i).String(), keyPrefix+folder+"/")
			if ok && assets.IsMapFile(name) {
				names = append(names, name)
			}
		}
	})
	slices.Sort(names)
	return names
}

// Export hands a file to the browser, and says where it went.
func (*Store) Export(name string, data []byte) (string, error) {
	return download(name, binaryType, data)
}
