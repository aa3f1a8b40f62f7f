//go:build e2e

package online

import (
	"os"
	"slices"
	"strings"
	"testing"

	"ringout/game/internal/e2e/browser"
	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/sim/lobby"
)

func pageSays(page *browser.Page, words string) func() bool {
	return func() bool {
		return slices.ContainsFunc(page.Now.Texts, func(text string) bool { return strings.Contains(text, words) })
	}
}

func TestAPageComesLateToAPartyReloadsInAPickAndOutlastsTheHost(t *testing.T) {
	s := serve(t, "--web", browser.Build(t))
	page := openChromium(t)
	page.Load(s.url)
	page.Press("Online")
	host := ringout(t, "host", s.url, "--public", "--headless", "--name", "Maya",
		"--mode", "party", "--bots", "1", "--rounds", "9", "--seconds", "4")
	address := must(protocol.ParseAddress(host.firstLine(), protocol.Server{}))
	watcher := client.Dial(address, client.Options{NoUDP: true})
	defer watcher.Close()
	page.Until("the room is listed", pageSays(page, "Party"))
	page.Shot("party-list")
	page.Press("Quick play")
	page.Until("a seat", func() bool { return len(page.Now.Seats) == 1 })
	seat := page.Now.Seats[0].Player
	page.Shot("party-late")

	page.Until("a pick, for one who stands still", pageSays(page, "Pick a perk"))
	page.Shot("party-pick")
	picked := watcher.State().Match.Number
	page.Load(address.String())
	page.Until("the party again", func() bool { return page.Now.Screen == "standings" || len(page.Now.Seats) == 1 })
	page.Shot("party-reloaded")
	until(t, "the next round", func() bool { return watcher.State().Match.Number > picked })
	page.Until("its seat again", func() bool { return len(page.Now.Seats) == 1 })
	if perks := watcher.State().Match.Setup.Seats[seat].Perks; page.Now.Seats[0].Player != seat || len(perks) == 0 {
		t.Errorf("it had seat %d, and has %+v with the perks %v", seat, page.Now.Seats, perks)
	}

	_ = host.Process.Signal(os.Interrupt)
	page.Until("it is told", pageSays(page, "You are the host now"))
	page.Shot("party-heir")
	if err := watcher.Send(lobby.Say{Text: "still here"}); err != nil {
		t.Fatal(err)
	}
	page.Until("the watcher's line", pageSays(page, "still here"))
	left := watcher.State().Match.Number
	until(t, "the party goes on", func() bool { return watcher.State().Match.Number > left })
	if s.metric("desyncs_total") > 0 {
		t.Error("a client diverged")
	}
}
