package mapdoc_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/scenes/editor/mapdoc"
)

// linkTo is Link with no limits.
func linkTo(level int, chunk []byte, times int) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, level)
	for range times {
		_, _ = w.Write(chunk)
	}
	_ = w.Close()
	return "#map=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestEveryBuiltInMapFitsInALink(t *testing.T) {
	longest := 0
	for _, m := range must(assets.Load())(t).Maps() {
		file, _ := assets.BuiltInMap(m.Name)
		link := must(mapdoc.Link("https://example.com/", file))(t)
		longest = max(longest, len(link))
		for _, sent := range []string{link, "Try this (" + link + ").", link[:70] + "\r\n" + link[70:] + "\nBye"} {
			if got, err := mapdoc.ReadLink(sent); got.Text != file.Text {
				t.Errorf("%s comes back otherwise from %.80q: %v", m.Name, sent, err)
			}
		}
		if _, err := mapdoc.ReadLink(link[:len(link)-2]); err == nil {
			t.Errorf("%s is read from a link that was cut short", m.Name)
		}
	}
	t.Logf("the longest link has %d characters", longest)
}

func TestALinkJustPastALimitIsRefusedInLittleMemory(t *testing.T) {
	const mostMemory = 8 * mapdoc.MaxLinkedMap
	noise := make([]byte, mapdoc.MaxLink)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	overhead := len(linkTo(zlib.NoCompression, noise[:mapdoc.MaxLink*3/4], 1)) - len("#map=") - mapdoc.MaxLink
	fits := mapdoc.MaxLink*3/4 - overhead*3/4
	for name, c := range map[string]struct{ link, refusal string }{
		"the largest map":    {linkTo(zlib.BestSpeed, make([]byte, mapdoc.MaxLinkedMap), 1), ""},
		"a byte more":        {linkTo(zlib.BestSpeed, make([]byte, mapdoc.MaxLinkedMap+1), 1), "1024 KiB"},
		"a bomb":             {linkTo(zlib.DefaultCompression, make([]byte, 1<<20), 32), "1024 KiB"},
		"the longest link":   {linkTo(zlib.NoCompression, noise[:fits], 1), ""},
		"a character more":   {linkTo(zlib.NoCompression, noise[:fits+1], 1), "60000 characters"},
		"a very long string": {"#map=" + strings.Repeat("A", 2*mostMemory), "60000 characters"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := mapdoc.ReadLink(c.link)
		runtime.ReadMemStats(&after)
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s, of %d characters: got %v, want %q", name, len(c.link), err, c.refusal)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > mostMemory {
			t.Errorf("%s takes %d bytes, above %d", name, used, mostMemory)
		}
	}
	for _, text := range []string{string(noise), strings.Repeat(" ", mapdoc.MaxLinkedMap+1)} {
		if _, err := mapdoc.Link("", assets.MapFile{Text: text}); err == nil {
			t.Errorf("a link that could not be read is made of %d bytes", len(text))
		}
	}
}

// FuzzLink reads each input as a link, and as the map in one, which a checksum would keep a fuzzer from.
func FuzzLink(f *testing.F) {
	for _, name := range []string{"a.tmx", "a.tmj"} {
		file := mapdoc.Starter(name, "A")
		f.Add(file.Text)
		f.Add(must(mapdoc.Link("", file))(f))
	}
	f.Fuzz(func(t *testing.T, text string) {
		linked, _ := mapdoc.ReadLink(text)
		for _, file := range []assets.MapFile{linked, {Name: "a.tmx", Text: text}} {
			doc, err := mapdoc.Open(file)
			if err != nil {
				continue
			}
			s := doc.State()
			s = s.Change(s.IDs(), func(o mapdoc.Object) mapdoc.Object { return o.Gripped(geom.V(1, 1)) })
			s = s.Change(s.IDs(), func(o mapdoc.Object) mapdoc.Object { return o.Flipped(1).With("mass", "2") })
			if len(s.Objects) > 0 {
				s = s.Remove(s.WithJoints(s.Assembly(s.Objects[0])...)...)
			}
			s, _ = s.Add(mapdoc.Point("spawn", geom.V(1, 1)))
			if _, err := mapdoc.Open(doc.WriteAlone(s)); err != nil && !strings.Contains(err.Error(), "too far") {
				t.Fatalf("once edited, it cannot be opened: %v", err)
			}
		}
	})
}
