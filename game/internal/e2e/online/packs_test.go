//go:build e2e

package online

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/game/internal/e2e/browser"
	"ringout/sim"
	"ringout/sim/replay"
)

func examplePack(t *testing.T) string {
	file := filepath.Join(t.TempDir(), assets.ExampleName)
	if err := os.WriteFile(file, must(assets.Example()), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func awaitWords(page *browser.Page, words string) {
	page.Until(words, func() bool {
		return slices.ContainsFunc(page.Now.Texts, func(text string) bool { return strings.Contains(text, words) })
	})
}

// wantFox waits for the colour that only the example's fox has, which a new brawler's shield tints.
func wantFox(t *testing.T, page *browser.Page, name string) {
	t.Helper()
	page.Until("the fox's colour in "+name, func() bool { return foxPixels(page.Shot(name)) >= 10 })
}

func foxPixels(shot image.Image) (n int) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 8 }
	for y := range shot.Bounds().Dy() {
		for x := range shot.Bounds().Dx() {
			c := color.RGBAModel.Convert(shot.At(x, y)).(color.RGBA)
			if near(c.R, 0xF5) && near(c.G, 0x8A) && near(c.B, 0x34) {
				n++
			}
		}
	}
	return n
}

func TestTheExamplePackReachesABrowserGuestWhoKeepsIt(t *testing.T) {
	s := serve(t, "--web", browser.Build(t))
	window := ringout(t, "host", s.url, "--players", "2", "--seconds", "15", "--no-udp",
		"--assets", examplePack(t), "--map", "dojo", "--characters", "kitsune")
	page := openChromium(t)
	page.Load(window.firstLine())
	s.endedOn(playOut(t, page, func() { wantFox(t, page, "pack-guest") }))
	recorded := must(base64.StdEncoding.DecodeString(browser.Eval[string](page, storedReplay)))

	r := must(replay.Read(bytes.NewReader(recorded)))
	if err := assets.LinkMedia(r.Sources, &r.Stage); err != nil {
		t.Fatal(err)
	}
	fox := r.Stage.Seats[0]
	for file, got := range map[string]string{"kitsune.png": fox.Picture.Image.Data, "gong.ogg": fox.Sound.Data} {
		if got != string(must(os.ReadFile("../../../../assets/example/characters/"+file))) {
			t.Errorf("the guest's replay lacks %s", file)
		}
	}

	page.Settle()
	unlocked := page.Now.View.Tick + 2*sim.TickRate
	page.Until("the results take a press", func() bool { return page.Now.View.Tick > unlocked })
	page.Press("Quit to title")
	page.Press("More")
	page.Press("Mods")
	page.Press("Keep")
	awaitWords(page, "Added dojo")
	page.Load(s.url + "?map=dojo&characters=kitsune&bots=1")
	page.Fight()
	wantFox(t, page, "pack-kept")
}

func TestAServersPackIsInEveryPage(t *testing.T) {
	s := serve(t, "--web", browser.Build(t), "--assets", examplePack(t))
	page := openChromium(t)
	page.Load(s.url + "?map=dojo&characters=kitsune&bots=1")
	page.Fight()
	wantFox(t, page, "pack-served")
}

func TestAPackThatIsDroppedOnAPageStaysAndSwitchesOff(t *testing.T) {
	site, page := browser.Serve(t), openChromium(t)
	page.Load(site)
	page.Reach("title")
	page.Drop(examplePack(t))
	awaitWords(page, "Added dojo")
	page.Load(site)
	page.Press("More")
	page.Press("Mods")
	awaitWords(page, "2 weapons")
	page.Press("On")
	awaitWords(page, "Switched off")
	page.Load(site + "?map=dojo")
	awaitWords(page, "unknown map")
}
