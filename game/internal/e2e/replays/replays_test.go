//go:build e2e

// Package replays_test passes replays between Chromium and the desktop.
package replays_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"ringout/game/cli"
	"ringout/game/internal/e2e/browser"
	"ringout/game/trace"
	"ringout/sim/replay"
)

// desktop runs a command line here, and gives its last line and its standard error.
func desktop(t *testing.T, args ...string) (summary trace.Summary, said string) {
	t.Helper()
	var out, errs strings.Builder
	if cli.Run(args, &cli.Console{Out: &out, Err: &errs}) != 0 || json.Unmarshal([]byte(out.String()), &summary) != nil {
		t.Fatalf("ringout %q: %s%s", args, &out, &errs)
	}
	return summary, errs.String()
}

func awaitText(p *browser.Page, words string) {
	p.Until(words, func() bool {
		return slices.ContainsFunc(p.Now.Texts, func(text string) bool { return strings.Contains(text, words) })
	})
}

// download presses a button, and gives the file.
func download(t *testing.T, p *browser.Page, button, extension string) string {
	t.Helper()
	dir := t.TempDir()
	allow := cdpbrowser.SetDownloadBehaviorParams{Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir}
	if _, err := chromedp.Call(p.Context, cdpbrowser.SetDownloadBehavior, allow); err != nil {
		t.Fatal(err)
	}
	p.Press(button)
	var files []string
	p.Until("the download", func() bool {
		files, _ = filepath.Glob(filepath.Join(dir, "*"+extension))
		return len(files) == 1
	})
	return files[0]
}

func TestReplaysPassBetweenChromiumAndTheDesktop(t *testing.T) {
	site, p := browser.Serve(t), browser.Open(t, browser.Screen{Width: 480, Height: 270, Density: 1})

	// A match is played by hand, and the page is left in the middle of it, as in a crash.
	p.Load(site + "?seed=5")
	p.Fight()
	p.Key("Space", true)
	p.Await(0, "jump")
	p.Key("Space", false)
	p.Until("five seconds of the match", func() bool { return p.Now.View.Tick > 300 })
	p.Load(site)
	p.Press("More")
	p.Press("Replays")
	awaitText(p, "cut short")
	p.Press("Keep")
	awaitText(p, "Kept")
	p.Shot("replays")

	got, said := desktop(t, "replay", "--verify", download(t, p, "Download", replay.Extension))
	if got.Seed != 5 || got.Ticks < 240 || !strings.Contains(said, "cut short") {
		t.Errorf("the desktop verifies %+v, and says %q", got, said)
	}

	// The other way: taking over in the browser steps the desktop's inputs, and checks their hashes.
	path := filepath.Join(t.TempDir(), "desktop"+replay.Extension)
	desktop(t, "sim", "--map", "ferry", "--seed", "6", "--ticks", "1200", "--record", path)
	p.Drop(path)
	p.Reach("replay")
	p.Keys("ArrowRight", "ArrowRight")
	p.Shot("viewer")
	p.Press("Take over")
	p.Reach("match")
	if p.Now.Map != "ferry" || p.Now.View.Tick < 600 {
		t.Errorf("took over on %s at tick %d", p.Now.Map, p.Now.View.Tick)
	}
}
