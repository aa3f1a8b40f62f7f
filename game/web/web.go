// Package web is the browser build's page, in page/, and what writes and serves the
// built folder. It knows nothing of the game, and is no part of the browser build.
package web

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"
)

const (
	program       = "ringout.wasm"  // that `go build` writes
	precompressed = program + ".br" // that Precompress writes
)

// Site serves the folder that `make web` wrote. It compresses each file once, and
// again when that changes. It lists no folder, and serves no dotfile and nothing
// that a link leads out to.
type Site struct {
	dir        string
	mu         sync.Mutex
	compressed map[variant]compressed
}

// Open checks that a folder holds the page.
func Open(dir string) (*Site, error) {
	if _, err := os.Stat(dir + "/index.html"); err != nil {
		return nil, fmt.Errorf("%s has no index.html; build the page with `make web`", dir)
	}
	return &Site{dir: dir, compressed: map[variant]compressed{}}, nil
}

// versionOf changes whenever a file does.
func versionOf(info fs.FileInfo) string {
	return fmt.Sprintf("%x-%x", info.ModTime().UnixNano(), info.Size())
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD are served", http.StatusMethodNotAllowed)
		return
	}
	name := path.Clean("/" + r.URL.Path)
	if name == "/" || strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, "index.html")
	}
	file, info, err := s.open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()

	var body io.ReadSeeker = file
	header, kind := w.Header(), mime.TypeByExtension(path.Ext(name))
	version, coding := versionOf(info), chooseEncoding(r)
	if kind != "" && info.Size() <= maxCompressed && coding != identity {
		data, err := s.compress(variantOf(name, coding), version, file)
		if err != nil {
			http.Error(w, "the file cannot be read", http.StatusInternalServerError)
			return
		}
		body = bytes.NewReader(data)
		header.Set("Content-Encoding", string(coding))
		r.Header.Del("Range") // Shrink may have changed the bytes since the first part was sent
	}
	// Weak, so that a browser keeps what it has when the file has only been compressed further.
	header.Set("ETag", `W/"`+version+`"`)
	header.Set("Cache-Control", "no-cache") // ask each time; the answer is a short 304
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, name, info.ModTime(), body)
}

func (s *Site) open(name string) (*os.File, fs.FileInfo, error) {
	if strings.Contains(name, "/.") || strings.Contains(name, `\`) {
		return nil, nil, fs.ErrNotExist
	}
	file, err := os.OpenInRoot(s.dir, name[1:])
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		file.Close()
		return nil, nil, fs.ErrNotExist
	}
	return file, info, nil
}
