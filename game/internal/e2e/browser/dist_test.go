//go:build e2e && dist

package browser_test

import (
	"archive/zip"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"ringout/game/internal/e2e/browser"
	"ringout/game/internal/e2e/rig"
)

// `make dist-check` builds the packages and runs these.

const shortParty = "/?mode=party&bots=1&rounds=2&seconds=3&seed=1"

// serveArchive unpacks the web archive on a plain static host.
func serveArchive(t *testing.T) string {
	path, err := rig.Package("-web.zip")
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	t.Cleanup(server.Close)
	return server.URL
}

// playParty plays to the results, with a function that holds the key for left or lets it go.
func playParty(t *testing.T, c *browser.Console, left func(down bool)) {
	rounds := 0
	for ; c.Now.Screen != "results"; rounds++ {
		c.Fight()
		left(true) // off the edge, for a short round
		c.Until("the round's end", func() bool { return c.Now.Screen == "standings" || c.Now.Screen == "results" })
		left(false)
	}
	c.Until("the party's results", func() bool { return strings.Contains(strings.Join(c.Now.Texts, " "), "First to 2") })
	c.Until("their buttons", func() bool { return len(c.Now.Controls) > 0 })
	if rounds < 2 {
		t.Error("the party ended after one round")
	}
}

func TestPackagedPagePlaysAPartyInChromium(t *testing.T) {
	p := browser.Open(t, browser.Small)
	p.Load(serveArchive(t) + shortParty)
	playParty(t, p.Console, func(down bool) { p.Key("KeyA", down) })
	p.Shot("packaged-chromium")
}

func TestPackagedPagePlaysAPartyInFirefox(t *testing.T) {
	f := browser.OpenFirefox(t, browser.Small)
	f.Load(serveArchive(t) + shortParty + "&trace")
	playParty(t, f.Console, func(down bool) { f.Key("a", down) })
	f.Shot("packaged-firefox")
}
