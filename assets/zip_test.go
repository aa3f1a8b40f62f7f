package assets_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/media/mediatest"
)

const heavyBall = "extends = 'ball'\nmass = 9"

// overFrozen loads layers over the frozen content.
func overFrozen(t testing.TB, layers ...assets.Layer) (*assets.Library, error) {
	stack := files{}.load(t).Stack()
	stack.Given = layers
	return stack.Load()
}

func (f files) pack(name string) assets.Layer {
	return assets.Pack(name, mediatest.Zip(f))
}

func TestAZipLoadsHoweverItWasMade(t *testing.T) {
	for how, pack := range map[string]files{
		"plain":        {"props/café.toml": heavyBall},
		"wrapped":      {"My mod/": "", "My mod/props/café.toml": heavyBall, "readme.txt": "Hello"},
		"named a kind": {"maps/props/café.toml": heavyBall},
		"by macOS":     {"mod/props/café.toml": heavyBall, "__MACOSX/mod/props/._café.toml": "\x00", ".DS_Store": ""},
		"by Windows":   {`mod\Props\`: "", "mod\\Props\\Caf\x82.TOML": heavyBall},
		"from a dot":   {"./": "", "./props/café.toml": heavyBall},
	} {
		lib, err := overFrozen(t, pack.pack("mod.zip"))
		if err != nil || len(lib.Warnings) > 0 {
			t.Fatalf("%s: %v", how, err)
		}
		if mass := find(t, lib.Props, "café").Mass.Float(); mass != 9 {
			t.Errorf("%s: the mass is %g", how, mass)
		}
	}
}

func TestAPackIsRefusedJustPastEachLimit(t *testing.T) {
	with := func(name, text string) []byte { return mediatest.Zip(files{"props/x.toml": heavyBall, name: text}) }
	entries := func(n int) []byte {
		all := files{"props/x.toml": heavyBall}
		for i := range n - 1 {
			all[fmt.Sprint("art/", i, ".bin")] = ""
		}
		return mediatest.Zip(all)
	}
	// claiming has the directory's first entry give another size than its file has.
	claiming := func(data []byte, size int) []byte {
		data = bytes.Clone(data)
		binary.LittleEndian.PutUint32(data[bytes.Index(data, []byte("PK\x01\x02"))+24:], uint32(size))
		return data
	}
	good, room := with("a.bin", ""), assets.MaxPackUnzipped-len(heavyBall)
	sized := func(n int) []byte { return append(make([]byte, n-len(good)), good...) }
	edited := func(edit func(*zip.FileHeader)) []byte { return mediatest.Zip(files{"props/x.toml": heavyBall}, edit) }
	comment := func(n int) []byte { return with("props/y.toml", heavyBall+strings.Repeat(" ", n-len(heavyBall))) }
	for want, zips := range map[string][2][]byte{
		"limit of 16 MiB":      {sized(assets.MaxPackBytes), sized(assets.MaxPackBytes + 1)},
		"32 MiB once unzipped": {claiming(good, room), claiming(good, room+1)},
		"more than 2048":       {entries(assets.MaxPackEntries), entries(assets.MaxPackEntries + 1)},
		"255 bytes":            {with(strings.Repeat("a", 255), ""), with(strings.Repeat("a", 256), "")},
		"8 folders":            {with(strings.Repeat("a/", 8)+"b", ""), with(strings.Repeat("a/", 9)+"b", "")},
		"limit of 32 KiB":      {comment(assets.MaxAssetBytes), comment(assets.MaxAssetBytes + 1)},
		"not a valid zip":      {good, claiming(with("props/a.toml", strings.Repeat(" ", 8<<20)), 10)},
		`"../x": its path`:     {good, with("../x", "")},
		`"/etc/x": its path`:   {good, with("/etc/x", "")},
		`"C:/x": its path`:     {good, with(`C:\x`, "")},
		"there twice":          {good, with("Props/X.toml", "")},
		"a link":               {good, edited(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) })},
		"password":             {good, edited(func(h *zip.FileHeader) { h.Flags |= 1 })},
		"cut short":            {good, good[:len(good)-1]},
		"holds no content":     {good, mediatest.Zip(files{"photo.png": speck})},
		"outside the content":  {good, with("weapons/x.toml", withImage("../../x.png"))},
	} {
		if _, err := overFrozen(t, assets.Pack("mod.zip", zips[0])); err != nil {
			t.Errorf("at the edge of %q: %v", want, err)
		}
		stack := files{}.load(t).Stack()
		mediatest.Within(t, 12<<20, func() {
			stack.Given = []assets.Layer{assets.Pack("mod.zip", zips[1])}
			if _, err := stack.Load(); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("error = %v, want %q", err, want)
			}
		})
	}
}

func FuzzPack(f *testing.F) {
	small := files{"mod/weapons/x.toml": withImage("x.png"), "mod/weapons/x.png": speck}
	f.Add(mediatest.Zip(small))
	f.Add(mediatest.Zip(small, func(h *zip.FileHeader) { h.Method = zip.Store }))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, name := range assets.ReadEveryFile(assets.Pack("mod.zip", data)) {
			if !fs.ValidPath(name) {
				t.Errorf("it has the path %q", name)
			}
		}
	})
}

func TestABrokenPackIsLeftOutAndClashesAreTold(t *testing.T) {
	layers := []assets.Layer{
		files{"props/x.toml": heavyBall, "props/ball.toml": heavyBall}.pack("a.zip"),
		files{"props/y.toml": "extends = 'ball'\nmas = 1"}.pack("b.zip"),
		files{"characters/ranger.toml": "extends = 'ranger'\nabstract = true"}.pack("c.zip"),
		files{"props/x.toml": "extends = 'x'\nbounce = 1"}.pack("d.zip"),
	}
	for i := range layers {
		layers[i].Optional = true
	}
	lib, err := overFrozen(t, layers...)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, l := range lib.Layers {
		got = append(got, fmt.Sprint(l.Path, " ", l.Contents, " ", l.LeftOut, " ", l.Clashes))
	}
	want := []string{
		`a.zip 2 props false [It changes the built-in prop "ball" Its prop "x" is replaced by that of d.zip]`,
		"b.zip 1 prop true []", "c.zip 1 character true []", `d.zip 1 prop false [It replaces the prop "x" of a.zip]`,
	}
	if !slices.Equal(got, want) || len(lib.Warnings) != 2 {
		t.Errorf("layers:\n%s\nwarnings: %v", strings.Join(got, "\n"), lib.Warnings)
	}
}

func TestOnePackTooManyIsLeftOut(t *testing.T) {
	pack := files{"props/x.toml": heavyBall}.pack("a.zip")
	pack.Optional = true
	lib, err := overFrozen(t, slices.Repeat([]assets.Layer{pack}, assets.MaxPacks+1)...)
	if err != nil || !strings.Contains(fmt.Sprint(lib.Warnings), "more than 32 packs") {
		t.Fatalf("error = %v", err)
	}
	if lib.Layers[0].LeftOut || !lib.Layers[assets.MaxPacks].LeftOut {
		t.Error("the wrong one is left out")
	}
}

func TestAFoldersPackHasOnlyWhatItUses(t *testing.T) {
	dir, used := t.TempDir(), files{"weapons/x.toml": withImage("X.png"), "weapons/x.png": speck, "LICENSE": "Mine"}
	folder := files{"weapons/draft.png": beep, "built-in/a.tx": "", ".git/config": "", "diary.txt": ""}
	maps.Copy(folder, used)
	if err := os.CopyFS(dir, folder.fs()); err != nil {
		t.Fatal(err)
	}
	packs, err := assets.Zips([]assets.Layer{assets.Folder(dir)})
	if err != nil {
		t.Fatal(err)
	}
	if got := assets.ReadEveryFile(packs[0]); !slices.Equal(got, slices.Sorted(maps.Keys(used))) {
		t.Errorf("it holds %q", got)
	}
}

func TestAKeptPackPlaysAsTheHostsDid(t *testing.T) {
	example, err := assets.Example()
	if err != nil {
		t.Fatal(err)
	}
	grenadier := files{"characters/bomber.toml": "extends = 'ranger'\ngrenade.bullet.damage = 1"}
	host, err := assets.Stack{Given: []assets.Layer{assets.Pack("dojo.zip", example), grenadier.pack("b.zip")}}.Load()
	if err != nil || len(host.Warnings) > 0 {
		t.Fatal(err, host)
	}
	played, _ := host.ContentFor("dojo", assets.Use{})
	guest, _ := assets.Load()
	kept, err := guest.Keep(played.Sources)
	if err != nil || kept.Name != "dojo.zip" {
		t.Fatal(err, kept)
	}
	if guest, err = (assets.Stack{Given: []assets.Layer{assets.Pack(kept.Name, kept.Zipped)}}).Load(); err != nil {
		t.Fatal(err)
	}
	katana, dojo := find(t, guest.Weapons, "katana"), find(t, guest.Maps(), "dojo")
	if hosts := find(t, host.Weapons, "katana"); katana.Picture != hosts.Picture || katana.Sound != hosts.Sound {
		t.Errorf("the katana has %#v", katana.Picture)
	}
	bomb := guest.Bullets[find(t, guest.Characters, "bomber").Grenade.Bullet]
	if bomb.Damage.Float() != 1 || dojo.Palette.Turf == "" {
		t.Errorf("the grenade does %v, on %v", bomb.Damage, dojo.Palette)
	}
	if again, err := host.Keep(played.Sources); again != nil || err != nil {
		t.Errorf("one who has it all is offered %v, error %v", again.Contents, err)
	}
}

func TestManyMapsCannotMultiplyWhatASmallPackCosts(t *testing.T) {
	const side = 1000 // so that each map unpacks to 4 MB
	var cells bytes.Buffer
	packer := gzip.NewWriter(&cells)
	_, _ = packer.Write(make([]byte, 4*side*side))
	_ = packer.Close()
	layer := fmt.Sprintf(
		`<layer width="%d" height="%[1]d"><data encoding="base64" compression="gzip">%s</data></layer>`,
		side, base64.StdEncoding.EncodeToString(cells.Bytes()))
	pack := files{}
	for i := range 200 {
		pack[fmt.Sprintf("maps/%03d.tmx", i)] = tmx(layer)
	}
	mediatest.Within(t, 7*assets.MaxAllMapBytes, func() {
		_, err := overFrozen(t, pack.pack("a.zip"))
		if err == nil || !strings.Contains(err.Error(), "033.tmx: the maps' tiles and tilesets together") {
			t.Errorf("error = %v", err)
		}
	})
}

func TestAPackOfManyBrokenMapsIsRefusedAfterAFew(t *testing.T) {
	empty := packedLayer(1000, 1000, make([]uint32, 1000*1000), "")
	for name, broken := range map[string]string{
		"cells, then a fault": tmx(empty + `<layer opacity="7"/>`),
		"text, cut short":     "<map>" + strings.Repeat(`<object x="1" y="2"/>`, 5000),
	} {
		folder := files{}
		for i := range 250 {
			folder[fmt.Sprintf("maps/%03d.tmx", i)] = broken
		}
		_, err := overFrozen(t, folder.pack("a.zip"))
		if found, _ := errors.AsType[assets.Problems](err); len(found) < 1 || len(found) > 25 {
			t.Errorf("%s: %d maps were read, want a few", name, len(found))
		}
	}
}
