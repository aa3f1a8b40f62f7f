package assets_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"reflect"
	"strings"
	"sync"
	"testing"

	"ringout/assets"
	"ringout/sim"
)

func TestEveryBuiltInMapPlaysAndSurvivesPacking(t *testing.T) {
	lib, err := assets.LoadFS(files{"weapons/gun.toml": blunderbuss,
		"props/ball.toml": "extends = 'ball'\nmass = 3"}.fs())
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range lib.Maps() {
		content, err := lib.Content(strings.ToUpper(m.Name))
		if err != nil {
			t.Fatal(err)
		}
		again, err := assets.Unpack(content.Sources)
		if err != nil || !reflect.DeepEqual(again, content) {
			t.Fatalf("%s: unpacking gives other content, or the error %v", m.Name, err)
		}
		play(t, again, sim.DefaultMode, 100)
	}
}

// zippers are kept, since making one takes longer than the rest of a fuzzer's run.
var zippers = sync.Pool{New: func() any {
	zip, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	return zip
}}

func zipped(text string) []byte {
	var packed bytes.Buffer
	zip := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zip)
	zip.Reset(&packed)
	_, _ = io.WriteString(zip, text)
	_ = zip.Close()
	return packed.Bytes()
}

func plainSources(t testing.TB) string {
	return unzipped(t, arena("").content(t, "test").Sources)
}

func TestUnpackRefusesWhatNoFolderCouldHold(t *testing.T) {
	plain := plainSources(t)
	for want, packed := range map[string][]byte{
		"invalid header":        []byte("not packed at all"),
		"unexpected EOF":        zipped(plain)[:100],
		"limit of 4 MiB":        make([]byte, assets.MaxPacked+1),
		"8 MiB once unpacked":   zipped(strings.Repeat(" ", assets.MaxUnpacked+1)),
		"version 9":             zipped(`{"Version": 9}`),
		"0 maps instead of one": zipped(`{"Version": 1}`),
		`"x" is past`:           zipped(plain + strings.Repeat(`{"Folder": "props", "Name": "x"}`, assets.MaxPerKind)),
		`"y" is past`:           zipped(plain + `{"Folder": "..", "Name": "y"}`),
		"props/z:1: mass is 0": zipped(plain +
			`{"Folder": "props", "Name": "z", "Text": "mass = 0\nextends = 'ball'"}`),
	} {
		if _, err := assets.Unpack(packed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

// fuzzTicks is long enough for a brawler to land, and fire.
const fuzzTicks = 100

func FuzzUnpack(f *testing.F) {
	played := seen{}
	f.Add(plainSources(f))
	f.Fuzz(func(t *testing.T, plain string) {
		if content, err := assets.Unpack(zipped(plain)); err == nil && played.isNew(content.Fingerprint) {
			play(t, content, sim.DefaultMode, fuzzTicks)
		}
	})
}

// playUnpacked checks that content survives packing, and plays.
func playUnpacked(t *testing.T, content *sim.Content, mode string) {
	t.Helper()
	again, err := assets.Unpack(content.Sources)
	if err != nil || again.Fingerprint != content.Fingerprint {
		t.Fatalf("unpacking gives other content, or the error %v", err)
	}
	play(t, again, mode, fuzzTicks)
}
