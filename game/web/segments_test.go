package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"ringout/game/web"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	custom = "\x00\x03\x01a!"
	// The data section, whose length is padded as Go's linker pads it, with segments at 67, 64 and 1 << 20.
	scattered = header + custom + "\x0b\x99\x80\x80\x80\x00\x03" +
		"\x00\x41\xc3\x00\x0b\x02bc" + "\x00\x41\xc0\x00\x0b\x01a" + "\x00\x41\x80\x80\xc0\x00\x0b\x01d"
	merged = header + custom + "\x0b\x15\x02" +
		"\x00\x41\xc0\x00\x0b\x05a\x00\x00bc" + "\x00\x41\x80\x80\xc0\x00\x0b\x01d"
)

func TestCompactJoinsNearSegmentsAndKeepsAllElse(t *testing.T) {
	s := newSite(t)
	s.write("ringout.wasm", scattered)
	for range 2 {
		err := web.Compact(s.dir)
		if got, _ := os.ReadFile(filepath.Join(s.dir, "ringout.wasm")); err != nil || string(got) != merged {
			t.Fatalf("got %q, %v\nwant %q", got, err, merged)
		}
	}
}

func TestCompactRefusesAModuleThatIsCutShort(t *testing.T) {
	s := newSite(t)
	for end := range len(scattered) {
		s.write("ringout.wasm", scattered[:end])
		whole := end == len(header) || end == len(header+custom)
		if err := web.Compact(s.dir); (err == nil) != whole {
			t.Errorf("the first %d bytes give %v", end, err)
		}
	}
}
