//go:build e2e && linux

package wide_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"ringout/assets"
	"ringout/game/store"
	"ringout/input"
	"ringout/media/mediatest"
	"ringout/render/geom"
	"ringout/scenes/editor"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/mods"
	"ringout/scenes/screen"
)

// inputs are files that nobody has tuned the game to, at some multiple of a usual size.
type inputs struct {
	scale        int
	arena, tiles string // maps, of objects and of tiles
	mod          string // a folder of weapons, each with a picture and a sound
}

func eachScale(b *testing.B, measure func(*testing.B, inputs)) {
	for _, scale := range []int{1, 10} {
		in := inputs{scale, islands(b, 3+3*scale/2, 5+scale), tileMap(b, scale), modFolder(b, 4*scale)}
		b.Run(fmt.Sprintf("x%d", scale), func(b *testing.B) { measure(b, in) })
	}
}

// tileMap writes rows of ragged ledges, in 3,000 cells times a scale.
func tileMap(b *testing.B, scale int) string {
	width, height := 75*min(scale, 5), 40*max(scale/5, 1)
	cells := make([]string, width*height)
	for i := range cells {
		x, y := i%width, i/width
		cells[i] = "0"
		if y%8 >= 6-x*7/5%2 && (x+3*y/8)%14 < 9 {
			cells[i] = "1"
		}
	}
	var spawns strings.Builder
	for i := range 4 {
		fmt.Fprintf(&spawns, `<object type="spawn" x="%d" y="64"><point/></object>`, 48+i*14*16)
	}
	path := filepath.Join(scratch, fmt.Sprintf("tiles-%d.tmx", scale))
	check(b, os.WriteFile(filepath.Join(scratch, "tile.png"), []byte(mediatest.PNG(16, 16, 99)), 0o644))
	check(b, os.WriteFile(path, fmt.Appendf(nil, `<map width="%d" height="%d" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1" columns="1">
		<image source="tile.png" width="16" height="16"/></tileset><objectgroup>%s</objectgroup>
		<layer class="solid" width="%[1]d" height="%[2]d"><data encoding="csv">%[4]s</data></layer></map>`,
		width, height, &spawns, strings.Join(cells, ",")), 0o644))
	return path
}

func modFolder(b *testing.B, weapons int) string {
	dir := filepath.Join(b.TempDir(), "weapons")
	check(b, os.Mkdir(dir, 0o755))
	for i := range weapons {
		name := "gun" + strconv.Itoa(i)
		for extension, text := range map[string]string{
			".toml": fmt.Sprintf("extends = 'shotgun'\nlook = { image = '%s.png' }\nsound = '%[1]s.wav'", name),
			".png":  mediatest.PNG(256, 256, uint8(i)), ".wav": mediatest.WAV(22050, 11025, uint8(i)),
		} {
			check(b, os.WriteFile(filepath.Join(dir, name+extension), []byte(text), 0o644))
		}
	}
	return filepath.Dir(dir)
}

// party gives the flags of a party of bots, for `sim`.
func (in inputs) party() []string {
	return []string{"sim", "--mode", "party", "--seed", "7", "--rounds", strconv.Itoa(max(in.scale, 2))}
}

// BenchmarkFeatureCommands times whole processes.
func BenchmarkFeatureCommands(b *testing.B) {
	eachScale(b, func(b *testing.B, in inputs) {
		t, file := tally{}, filepath.Join(scratch, "party.replay")
		for b.Loop() {
			zipped := filepath.Join(b.TempDir(), "mod.zip")
			t["party"] += run(b, append(in.party(), "--record", file)...)
			t["verify-party"] += run(b, "replay", "--verify", file)
			t["pack"] += run(b, "pack", in.mod, zipped)
			t["check-pack"] += run(b, "check", zipped)
			t["check-tiles"] += run(b, "check", in.tiles)
			t["tiles-minute"] += run(b, "sim", "--map", in.tiles, "--seed", "7", "--ticks", "3600")
			t["gauntlet"] += run(b, "sim", "--mode", "gauntlet", "--seed", "7", "--ticks", strconv.Itoa(3600*in.scale))
		}
		t.report(b)
	})
}

// stall adds to a tally the longest that the game's thread takes over a frame, from an action until it is done.
func (w window) stall(t tally, name string, action func(), done func() bool) {
	longest := own(action) + w.frame()
	for frames := 0; frames < 3 || done != nil && !done(); frames++ {
		longest = max(longest, w.frame())
	}
	t[name] += longest
}

// BenchmarkFeatureWindow works each feature through the real screens, and gives its longest frame.
func BenchmarkFeatureWindow(b *testing.B) {
	eachScale(b, func(b *testing.B, in inputs) {
		t, file, zipped := tally{}, filepath.Join(scratch, "party.replay"), filepath.Join(b.TempDir(), "mod.zip")
		run(b, append(in.party(), "--record", file)...)
		run(b, "pack", in.mod, zipped)
		for b.Loop() {
			w := openWhole(b, func() uint64 { return 7 })
			w.frame()
			w.solo(b, t)
			w.replays(b, t, in.scale, contents(b, file))
			w.editor(b, t, in.arena)
			w.stall(t, "tiles-start", func() { w.start(b, match{in.tiles, 4}) }, nil)
			w.App.Context().Home()
			pack, manager := contents(b, zipped), mods.NewManager(store.Open())
			w.stall(t, "pack-add", func() {
				manager.OpenFile(w.App.Context(), "mod.zip", func() (io.ReadCloser, error) {
					return io.NopCloser(bytes.NewReader(pack)), nil
				})
				manager.Update(w.App.Context(), w.App.Reload)
			}, nil)
			w.App.Close()
		}
		t.report(b)
	})
}

func contents(b *testing.B, path string) []byte {
	data, err := os.ReadFile(path)
	check(b, err)
	return data
}

func (w window) clicks(names ...string) {
	w.App.Context().Home()
	w.Frames(1)
	for _, name := range names {
		w.Click(name)
	}
}

func (w window) solo(b *testing.B, t tally) {
	w.clicks("Solo")
	w.stall(t, "trials-list", func() { w.Click("Trials") }, nil)
	w.stall(t, "trial", func() { check(b, w.App.PlayTrial("gallery")) }, nil)
	w.PlayGoldScript(1 << 20)
	w.stall(t, "trial-with-ghost", func() { check(b, w.App.PlayTrial("gallery")) }, nil)
	w.clicks("Solo", "Gauntlet")
	w.stall(t, "gauntlet", func() { w.Click("Daily run") }, nil)
}

func (w window) replays(b *testing.B, t tally, scale int, party []byte) {
	folder := store.Open().ReplayFolder()
	check(b, os.MkdirAll(folder, 0o755))
	for i := range 5 * scale {
		check(b, os.WriteFile(filepath.Join(folder, fmt.Sprintf("party %d.ringout", i)), party, 0o644))
	}
	w.clicks("More")
	w.stall(t, "replays-list", func() { w.Click("Replays") }, nil)
	w.stall(t, "series-open", func() { w.Drop("party.ringout", party) }, nil)
	w.Expect("replay")
	w.Frames(600)
	t["gif-process"] += timed(unix.CLOCK_PROCESS_CPUTIME_ID, func() {
		w.stall(t, "gif", func() { w.Click("GIF") }, func() bool { return w.Says("Saved as") })
	})
	w.Click("Done")
	w.stall(t, "last-round", func() { // back from the first
		at := w.Control("Round")
		w.Point(at.X, at.Y)
		w.Frames(30)
		w.Point(at.X+1, at.Y)
		w.Keys("ArrowLeft")
	}, nil)
	w.stall(t, "take-over", func() { w.Click("Take over") }, nil)
	w.Expect("match")
}

func (w window) editor(b *testing.B, t tally, path string) {
	w.clicks()
	ctx, host := w.App.Context(), &editor.Host{Store: store.Open()}
	file := assets.MapFile{Name: "islands.tmx", Text: string(contents(b, path))}
	checked := func() bool { return w.Editor().Checked() }
	w.stall(t, "editor-open", func() { check(b, host.EditNew(ctx, file)) }, checked)
	from, frames := w.Editor().OnScreen(w.Editor().State().Objects[0].Bounds().Centre()), 0
	w.Point(from.X, from.Y)
	w.stall(t, "editor-drag", func() { w.Press(input.MouseLeft) }, func() bool {
		frames++
		to := from.Add(geom.V(2, 1).Scale(float64(min(frames, 20))))
		if w.Point(to.X, to.Y); frames == 20 {
			w.Release(input.MouseLeft)
		}
		return frames > 22 && checked()
	})
	w.stall(t, "editor-test", func() { w.Click("Play") }, nil)
	w.clicks()
	var link string
	var err error
	t["link-make"] += own(func() { link, err = mapdoc.Link("", file) })
	check(b, err)
	w.stall(t, "link-open", func() { host.OpenLink(ctx, link) }, nil)
	if _, playing := screen.Find[screen.Gameplay](ctx); !playing {
		b.Fatalf("the link led to the %s screen", w.App.Screen())
	}
}
