package assets

import (
	"fmt"
	"io/fs"
	"reflect"
	"strings"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/part"
)

// AtExtremes writes a file that changes an asset: pick chooses, for each number,
// whether it stays or goes to an end of its range, and the kind of each behaviour.
func AtExtremes(asset reflect.Type, name string, pick func(choices int) int) string {
	var file strings.Builder
	fmt.Fprintf(&file, "extends = %q\n", name)
	writeExtremes(&file, asset, "", 3, pick)
	return file.String()
}

func writeExtremes(file *strings.Builder, t reflect.Type, prefix string, choices int, pick func(int) int) {
	for _, f := range fieldsOf(t) {
		least, most := f.least, f.most
		ends, key := []float64{least, most}, prefix+f.key
		switch kinds := part.Kinds(f.Type); {
		case kinds != nil:
			kind := kinds[pick(len(kinds))]
			fmt.Fprintf(file, "%s.kind = %q\n", key, kind.Name)
			writeExtremes(file, kind.Type, key+".", 2, pick)
		case isSection(f.Type):
			writeExtremes(file, f.Type, key+".", choices, pick)
		case idFolders[f.Type] == propsFolder:
			fmt.Fprintf(file, "%s = 'ball'\n", key)
		case f.Type == reflect.TypeFor[[]sim.WeaponID]() && least > 0:
			fmt.Fprintf(file, "%s = [%s]\n", key, strings.Repeat("'bazooka', ", int(ends[pick(2)])))
		case idFolders[f.Type] == bulletsFolder && strings.HasSuffix(prefix, "impact."):
			fmt.Fprintf(file, "%s = 'grenade'\n", key)
		case f.Type == reflect.TypeFor[fixed.Vec]():
			fmt.Fprintf(file, "%s = [%g, %g]\n", key, ends[pick(2)], ends[pick(2)])
		case least < most && f.Type.Kind() != reflect.Slice:
			if end := pick(choices); end < 2 {
				fmt.Fprintf(file, "%s = %g\n", key, ends[end])
			}
		}
	}
}

// ReadEveryFile reads a layer as loading does, and then all of its files. It gives their paths.
func ReadEveryFile(l Layer) (names []string) {
	if l.read(false); l.fault != nil {
		return nil
	}
	_ = fs.WalkDir(l.files, ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			_, _ = readInside(l.files, name, MaxMapBytes)
			names = append(names, name)
		}
		return nil
	})
	return names
}

// WithMapIn is WithMap for a file that is not on disk.
func (lib *Library) WithMapIn(files fs.FS, file string) (*Library, error) {
	var found report
	return lib.withMap(newFolder(files, ""), file, &found).unlessBroken(&found)
}

// Fingerprint hashes any parsed value.
var Fingerprint = fingerprint
