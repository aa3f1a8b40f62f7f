package assets

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// PackExtension ends the name of a pack's file.
const PackExtension = ".zip"

// The limits of a pack, beside those of a folder.
const (
	MaxPackBytes    = 16 << 20
	MaxPackUnzipped = 32 << 20
	MaxPackEntries  = 2048
	MaxPackPath     = 255 // bytes
	MaxPackDepth    = 8   // folders within folders
)

// IsPack reports whether a file's name is that of a pack.
func IsPack(name string) bool { return extension(name) == PackExtension }

// IsPartOfPack reports whether a file's name is that of content which means nothing outside its folder.
func IsPartOfPack(name string) bool {
	return hasExtension(weaponsFolder, name) || isMedia(name) || slices.Contains(linkedExtensions, extension(name))
}

// ReadPack reads a pack's file, or as much of it as shows that it is too large.
func ReadPack(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxPackBytes+1)) }

// unzip checks a zip's directory, and gives its files. Nothing is written to disk, and a
// file is inflated only when it is read, to no more than the size that was checked here.
func unzip(data []byte) (fs.FS, error) {
	const directoryEntry = "PK\x01\x02"
	if len(data) > MaxPackBytes {
		return nil, fmt.Errorf("larger than the limit of %d MiB", MaxPackBytes>>20)
	}
	if bytes.Count(data, []byte(directoryEntry)) > MaxPackEntries {
		return nil, fmt.Errorf("it has more than %d files and folders", MaxPackEntries)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // checkEntry says which path
		return nil, errors.New("it is not a zip, or it is cut short")
	}
	var files []*zip.File
	var size uint64
	seen := map[string]bool{}
	for _, file := range archive.File {
		file.Name = entryName(file.Name)
		if err := checkEntry(file); err != nil {
			return nil, fmt.Errorf("%.100q: %w", file.Name, err)
		}
		if file.Mode().IsDir() || isLitter(file.Name) {
			continue
		}
		file.Name = path.Clean(file.Name)
		if seen[strings.ToLower(file.Name)] {
			return nil, fmt.Errorf("%.100q: it is there twice", file.Name)
		}
		size += min(file.UncompressedSize64, MaxPackUnzipped+1)
		if size > MaxPackUnzipped {
			return nil, fmt.Errorf("larger than the limit of %d MiB once unzipped", MaxPackUnzipped>>20)
		}
		seen[strings.ToLower(file.Name)], files = true, append(files, file)
	}
	archive.File = unwrap(files) // the reader lists them when it is first used as an fs.FS
	return archive, nil
}

// entryName mends what Windows writes: backslashes, and the zip format's old code page.
func entryName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func checkEntry(file *zip.File) error {
	const encrypted = 1
	name := path.Clean(file.Name)
	switch {
	case !fs.ValidPath(name) || len(name) > 1 && name[1] == ':':
		return errors.New("its path leads out of the pack")
	case len(name) > MaxPackPath, strings.Count(name, "/") > MaxPackDepth,
		strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("a path may have %d bytes, %d folders and no control character", MaxPackPath, MaxPackDepth)
	case !file.Mode().IsRegular() && !file.Mode().IsDir():
		return errors.New("it is a link or a device; a pack holds only plain files")
	case file.Flags&encrypted != 0:
		return errors.New("it needs a password; zip it without one")
	}
	return nil
}

// isLitter reports whether a path is hidden, or among what macOS adds to a zip.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(path.Clean(name), "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || part == "__MACOSX"
	})
}

// unwrap steps into the one folder that holds a pack's content, as zipping a folder makes.
func unwrap(files []*zip.File) []*zip.File {
	wrapper, wraps := "", false
	for _, file := range files {
		top, rest, inFolder := strings.Cut(file.Name, "/")
		if !inFolder {
			continue
		}
		if wrapper != "" && top != wrapper {
			return files
		}
		kind, _, deeper := strings.Cut(rest, "/")
		wrapper, wraps = top, wraps || deeper && slices.Contains(Folders(), fold(kind))
	}
	if !wraps {
		return files
	}
	var inside []*zip.File
	for _, file := range files {
		if name, ok := strings.CutPrefix(file.Name, wrapper+"/"); ok {
			file.Name, inside = name, append(inside, file)
		}
	}
	return inside
}

// zipFiles has no dates in it, so the same files always give the same bytes.
func zipFiles(files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		const firstDay = 1<<5 | 1 // of 1980, as MS-DOS counts
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		header.ModifiedDate = firstDay //nolint:staticcheck // Modified would add a field with a time zone
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
