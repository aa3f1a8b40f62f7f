//go:build e2e

package browser_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"ringout/game/internal/e2e/browser"
	"ringout/scenes/hotseat"
	"ringout/sim"
)

func TestThePageKeepsProgressAndVerifiesADesktopsBestRun(t *testing.T) {
	desktop := new(hotseat.TrialStore)
	c := hotseat.New(t, hotseat.Shipped(t), desktop.Career)
	if err := c.App.PlayTrial("one-rocket"); err != nil {
		t.Fatal(err)
	}
	c.PlayGoldScript(sim.Tick(sim.MaxLength))

	p, site := browser.Open(t, tiny), browser.Serve(t)
	shows := func(words string) bool {
		return slices.ContainsFunc(p.Now.Texts, func(text string) bool { return strings.Contains(text, words) })
	}
	p.Load(site)
	p.Press("New here? Learn to play")
	p.Reach("lesson")
	run := base64.StdEncoding.EncodeToString(desktop.Runs["one-rocket"])
	browser.Eval[bool](p, fmt.Sprintf("localStorage.setItem('ringout/best-runs/one-rocket.ringout', %q), true", run))

	p.Load(site + "?trial=one-rocket")
	p.Until("the ghost", func() bool { return shows("The ghost is your best run") })
	p.Keys("Escape")
	p.Press("Trials")
	p.Press("Back")
	if p.Reach("title"); shows("New here") {
		t.Error("the lesson is offered again")
	}
}
