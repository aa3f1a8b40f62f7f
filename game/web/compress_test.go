package web_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"ringout/game/web"
)

// program compresses well, and better with more effort.
func program(name string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Go build ID: %q", name)
	for i := range 3000 {
		fmt.Fprintf(&text, "func%d calls %d;", i, i*i%977)
	}
	return text.String()
}

// download fetches the program as a browser does, and checks what it unpacks to.
func (s *site) download(want string) (size int, tag string) {
	s.Helper()
	w := s.get("/ringout.wasm", http.Header{"Accept-Encoding": {"gzip, deflate, br, zstd"}})
	size = w.Body.Len()
	if got, err := io.ReadAll(brotli.NewReader(w.Body)); err != nil || string(got) != want ||
		w.Header().Get("Content-Encoding") != "br" {
		s.Fatalf("unpacked to %.30q, %v, with %v", got, err, w.Header())
	}
	return size, w.Header().Get("ETag")
}

func TestShrinkingServesLessAndIsDoneOnce(t *testing.T) {
	s, cache := newSite(t), filepath.Join(t.TempDir(), "web")
	s.write("ringout.wasm", program("old"))
	quick, tag := s.download(program("old"))
	size, err := s.handler.Shrink(t.Context(), web.BestQuality, cache)
	if best, sameTag := s.download(program("old")); err != nil || best != size || best >= quick || sameTag != tag {
		t.Fatalf("from %d to %d bytes, and from %s to %s: %v", quick, best, tag, sameTag, err)
	}

	// With no time to compress in, only the cache can serve, and only for the same program.
	stopped, stop := context.WithCancel(t.Context())
	stop()
	next := newSite(t)
	next.write("ringout.wasm", program("old"))
	if again, err := next.handler.Shrink(stopped, web.BestQuality, cache); err != nil || again != size {
		t.Errorf("the next start gives %d bytes, %v", again, err)
	}
	next.write("ringout.wasm", program("newer"))
	if _, err := next.handler.Shrink(stopped, web.BestQuality, cache); err == nil {
		t.Error("another program is taken from the cache")
	}
	next.download(program("newer"))
}

func TestAChangeToAnyFileIsANewBuild(t *testing.T) {
	s, builds := newSite(t), map[string]bool{}
	for _, files := range [][2]string{{"a", "a"}, {"b", "a"}, {"b", "b"}} {
		s.write("ringout.wasm", program(files[0]))
		s.write("wasm_exec.js", files[1])
		if err := web.WritePage(s.dir); err != nil {
			t.Fatal(err)
		}
		index, _ := os.ReadFile(filepath.Join(s.dir, "index.html"))
		worker, _ := os.ReadFile(filepath.Join(s.dir, "worker.js"))
		build := regexp.MustCompile(`start\.js\?(\w+)`).FindSubmatch(index)[1]
		if builds[string(build)] || !bytes.Contains(worker, build) {
			t.Errorf("%q is build %s, after %v", files, build, builds)
		}
		builds[string(build)] = true
		if left := regexp.MustCompile(`@[\w.]+@`).Find(append(index, worker...)); left != nil {
			t.Errorf("%s is not stamped", left)
		}
	}
}

func TestTheFirstVisitorGetsAPrecompressedProgramUnlessItIsStale(t *testing.T) {
	s := newSite(t)
	s.write("ringout.wasm", program("old"))
	if err := web.Precompress(t.Context(), s.dir); err != nil {
		t.Fatal(err)
	}
	best, _ := os.ReadFile(filepath.Join(s.dir, "ringout.wasm.br"))
	if size, _ := s.download(program("old")); size != len(best) {
		t.Errorf("the first download is %d bytes, and the best compression %d", size, len(best))
	}
	s.write("ringout.wasm", program("newer"))
	s.download(program("newer"))
}
