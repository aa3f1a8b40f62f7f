package assets

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"ringout/sim"
)

// The limits of sim.Content.Sources.
const (
	MaxPacked     = 4 << 20 // with the pictures and sounds
	MaxPackedText = 1 << 20
	MaxUnpacked   = 8 << 20 // of the text
)

// bundleVersion 2 added pictures and sounds.
const bundleVersion = 2

// bundle is content that travels, in a replay or to a room. Its form is gzipped
// JSON values, the head and then each source, followed by the pictures and sounds. It
// has the built-in files too, so it means the same to a program whose own have changed.
type bundle struct {
	bundleHead
	sources []*source
	media   mediaSet
}

type bundleHead struct {
	Version int
	Maps    []string // the names that its modes refer to
	Bag     bool     `json:",omitempty"` // rounds draw from its maps, of which it may have many
}

// Unpack makes the content whose Sources these are. It reads no file and checks
// all that Load does, so the bytes may come from anyone.
func Unpack(packed []byte) (*sim.Content, error) {
	b, err := readBundle(packed)
	if err != nil {
		return nil, fmt.Errorf("packed content: %w", err)
	}
	lib, err := b.library()
	if err != nil {
		return nil, err
	}
	content := newContent(lib.Catalog, lib.Maps(), b.Bag, packed)
	if err := b.addTrial(lib, content); err != nil {
		return nil, err
	}
	return content, nil
}

func (b *bundle) add(src *source) {
	src.path, src.readMedia = path.Join(src.Folder, src.Name), b.media.read
	b.sources = append(b.sources, src)
}

func (b *bundle) library() (*Library, error) {
	var found report
	return parse(b.sources, b.Maps, &found).unlessBroken(&found)
}

func readBundle(packed []byte) (*bundle, error) {
	plain, rest, err := inflate(packed)
	if err != nil {
		return nil, err
	}
	b, values := new(bundle), json.NewDecoder(bytes.NewReader(plain))
	if err := values.Decode(&b.bundleHead); err != nil {
		return nil, err
	}
	if b.Version < 1 || b.Version > bundleVersion {
		return nil, fmt.Errorf("its format is version %d, and this program reads up to %d", b.Version, bundleVersion)
	}
	if b.media, err = readMediaSet(rest); err != nil {
		return nil, err
	}
	if len(b.Maps) > MaxPerKind || !validNames(b.Maps) {
		return nil, errors.New("its list of maps is damaged")
	}
	count := map[string]int{}
	for values.More() {
		src := new(source)
		if err := values.Decode(src); err != nil {
			return nil, err
		}
		count[src.Folder]++
		if count[src.Folder] > MaxPerKind || !src.withinLimits() {
			return nil, fmt.Errorf("the file %.64q is past the limits of a content folder", src.Name)
		}
		b.add(src)
	}
	switch n := count[mapsFolder]; {
	case !b.Bag && n != 1:
		return nil, fmt.Errorf("it has %d maps instead of one", n)
	case n < 1 || n > MaxBag:
		return nil, fmt.Errorf("it has %d maps instead of 1 to %d", n, MaxBag)
	}
	return b, nil
}

func validNames(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return checkName(name) != nil })
}

// inflate gives a bundle's text, and what follows that.
func inflate(packed []byte) (plain, rest []byte, err error) {
	if len(packed) > MaxPacked {
		return nil, nil, fmt.Errorf("larger than the limit of %d MiB", MaxPacked>>20)
	}
	text := packed[:min(len(packed), MaxPackedText)]
	from := bytes.NewReader(text)
	zip, err := gzip.NewReader(from)
	if err != nil {
		return nil, nil, err
	}
	zip.Multistream(false)
	plain, err = io.ReadAll(io.LimitReader(zip, MaxUnpacked+1))
	if len(plain) > MaxUnpacked {
		return nil, nil, fmt.Errorf("larger than the limit of %d MiB once unpacked", MaxUnpacked>>20)
	}
	return plain, packed[len(text)-from.Len():], err
}

// withinLimits reports whether a folder could have held the source.
func (src *source) withinLimits() bool {
	for _, text := range src.Templates {
		if len(text) > MaxAssetBytes {
			return false
		}
	}
	nameParts := strings.SplitN(src.Name, "/", 3) // see addBullet
	return slices.Contains(Folders(), src.Folder) && len(src.Text) <= maxBytes(src.Folder) &&
		validNames(nameParts) && src.Name == fold(src.Name)
}
