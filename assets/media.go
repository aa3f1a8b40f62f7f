package assets

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ringout/media"
	"ringout/sim"
)

// The limits of all the pictures and sounds that one match uses.
const (
	MaxMediaFiles    = 256
	MaxMediaBytes    = 3 << 20
	MaxMediaPixels   = 16 << 20
	MaxMediaDuration = 2 * time.Minute
)

// matchesPerFolder is how many matches' worth of them a folder or a pack may have.
const matchesPerFolder = 4

var mediaExtensions = []string{".png", ".jpg", ".jpeg", ".wav", ".ogg"}

func isMedia(name string) bool { return slices.Contains(mediaExtensions, extension(name)) }

// mediaSet holds pictures and sounds by their sim.Media names.
type mediaSet map[string]media.Info

// checkLimits holds the set to what some number of matches may use.
func (set mediaSet) checkLimits(matches int) error {
	var size, pixels int
	var duration time.Duration
	for _, file := range set {
		size, pixels, duration = size+len(file.Data), pixels+file.Width*file.Height, duration+file.Duration
	}
	switch longest := MaxMediaDuration * time.Duration(matches); {
	case len(set) > MaxMediaFiles*matches:
		return fmt.Errorf("there are more than %d pictures and sounds", MaxMediaFiles*matches)
	case size > MaxMediaBytes*matches:
		return fmt.Errorf("the pictures and sounds together are over the limit of %d MiB", MaxMediaBytes*matches>>20)
	case pixels > MaxMediaPixels*matches:
		return fmt.Errorf("the pictures together are over the limit of %d megapixels", MaxMediaPixels*matches>>20)
	case duration > longest:
		return fmt.Errorf("the sounds together are over the limit of %g minutes", longest.Minutes())
	}
	return nil
}

// media gives a picture or a sound, by its path from the source.
func (src *source) media(kind media.Kind, name string) (media.Info, error) {
	file, err := media.Info{}, fs.ErrNotExist
	if src.readMedia != nil {
		file, err = src.readMedia(name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such file")
	} else if err == nil && file.Kind != kind {
		err = fmt.Errorf("it is a %s", file.Kind)
	}
	if err != nil {
		return media.Info{}, fmt.Errorf("the %s %.100q: %w", kind, name, err)
	}
	return file, nil
}

// picture gives one that the map draws, by its path from the map, and has it travel with the
// map. Where the map is written for a bundle, the picture's Name must stand for that path.
func (b *mapBuilder) picture(name string) (sim.Media, error) {
	file, err := b.source.media(media.Picture, name)
	if err == nil {
		b.media[file.Name] = file
	}
	b.missesFiles = b.missesFiles || err != nil
	return file.Media, err
}

// mediaReader reads each picture and sound of a folder once.
type mediaReader struct {
	files  fs.FS
	byPath map[string]mediaResult
	all    mediaSet
	used   []string // the paths of all, as the files spell them
}

type mediaResult struct {
	media.Info
	err error
}

func newMediaReader(files fs.FS) *mediaReader {
	return &mediaReader{files: files, byPath: map[string]mediaResult{}, all: mediaSet{}}
}

// errOutside keeps a stranger's mod from sending the player's own pictures to a room.
var errOutside = errors.New("it lies outside the content folder; copy it in")

// read takes a path as any system writes it, from a subfolder.
func (r *mediaReader) read(dir, name string) (media.Info, error) {
	name = strings.ReplaceAll(strings.TrimSpace(name), `\`, "/")
	file := path.Join(dir, name)
	if path.IsAbs(name) || strings.Contains(name, ":") || !fs.ValidPath(file) {
		return media.Info{}, errOutside
	}
	result, known := r.byPath[file]
	if !known {
		result.Info, result.err = r.load(r.spelling(file))
		r.byPath[file] = result
	}
	return result.Info, result.err
}

func (r *mediaReader) load(file string) (media.Info, error) {
	if err := r.all.checkLimits(matchesPerFolder); err != nil {
		return media.Info{}, err
	}
	data, err := readInside(r.files, file, media.MaxBytes+1)
	if err != nil {
		return media.Info{}, withoutPath(err)
	}
	r.used = append(r.used, file)
	info, err := media.Identify(string(data))
	if _, seen := r.all[info.Name]; err != nil || seen {
		return info, err
	}
	r.all[info.Name] = info
	if err := r.all.checkLimits(matchesPerFolder); err != nil {
		return media.Info{}, err
	}
	return info, info.Verify()
}

// spelling is a path in the letter case that its files have, since a mod may be from Windows.
func (r *mediaReader) spelling(file string) string {
	if _, err := fs.Stat(r.files, file); err == nil || file == "." {
		return file
	}
	dir := r.spelling(path.Dir(file))
	entries, _ := fs.ReadDir(r.files, dir) // opening the file is what reports
	same := func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), path.Base(file)) }
	if i := slices.IndexFunc(entries, same); i >= 0 {
		return path.Join(dir, entries[i].Name())
	}
	return file
}

// readInside gives at most limit bytes of a plain file. On disk it follows no link out of the folder.
func readInside(files fs.FS, name string, limit int64) ([]byte, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	var file fs.File
	if dir, isDisk := files.(disk); isDisk {
		file, err = os.OpenInRoot(string(dir), filepath.FromSlash(name))
	} else {
		file, err = files.Open(name)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
