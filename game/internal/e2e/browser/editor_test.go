//go:build e2e

package browser_test

import (
	"strings"
	"testing"

	"ringout/game/internal/e2e/browser"
)

// catchShared notes what the page copies and what it hands over as a file.
const catchShared = `
	navigator.clipboard.writeText = async text => { window.copied = text };
	URL.createObjectURL = blob => { window.saved = blob; return "javascript:;" };
	true`

func TestARopeBridgeIsDrawnSavedAndPlayedFromItsLinkInAFreshBrowser(t *testing.T) {
	const width, height = 48.0, 28.0 // of a new map
	phone := browser.Screen{Width: 750, Height: 342, Density: 1, Touch: true}
	site, p := browser.Serve(t), browser.Open(t, phone)
	p.Load(site)
	p.Press("More")
	p.Press("Editor")
	p.Press("Empty sky")
	p.Until("the page to settle", func() bool { return shows(p, "1 to fix") })
	canvas, _ := p.Now.Find("Map canvas")
	unit := min(canvas.W/width, canvas.H/height)
	draw := func(tool string, xy ...float64) {
		p.Press(tool)
		for ; len(xy) > 0; xy = xy[2:] {
			p.Touch(0, canvas.X+(xy[0]-width/2)*unit, canvas.Y+(xy[1]-height/2)*unit)
			p.Settle()
		}
		p.Lift(0)
		p.Settle()
	}
	draw("Bridge", 15, 12, 33, 12)
	p.Press("Symmetry")
	draw("Island", 3, 12, 15, 18)
	draw("Spawn", 7, 12)
	draw("Spawn", 22, 11) // over the bridge
	p.Until("the check", func() bool { return shows(p, "All good") })
	p.Shot("editor-bridge")

	// Nothing but the bridge is under the middle of the map.
	someoneStandsOnTheBridge := func(p *browser.Page) {
		p.Until("someone on the bridge", func() bool {
			for _, b := range p.Now.View.Brawlers {
				if b.Alive && b.Grounded && b.X > -6 && b.X < 6 {
					return p.Now.Screen == "match"
				}
			}
			return false
		})
	}
	p.Press("Play")
	someoneStandsOnTheBridge(p)
	layout, _ := thumbs(phone)
	pause := layout.Buttons[len(layout.Buttons)-1].Centre
	p.Touch(0, pause.X, pause.Y)
	p.Lift(0)
	p.Reach("editor")

	browser.Eval[bool](p, catchShared)
	p.Press("Share")
	p.Press("Save as file")
	p.Press("Copy link")
	p.Until("the copy", func() bool { return shows(p, "Copied") })
	link, file := browser.Eval[string](p, "copied"), browser.Eval[string](p, "saved.text()")
	if !strings.HasPrefix(link, site+"#map=") || strings.Count(file, `type="rope"`) != 2 {
		t.Fatalf("the link is %.80q, and the file:\n%s", link, file)
	}

	p.Load(site) // the editor was never left
	p.Press("Lobby")
	p.Press("Map")
	p.Until("the map in the lobby", func() bool { _, found := p.Now.Find("my-arena"); return found })
	browser.Eval[bool](p, `location.hash = "#map=cut"; true`) // as a link that is pasted into an open tab does
	p.Until("the refusal", func() bool { return shows(p, "damaged") })

	friend := browser.Open(t, browser.Small)
	friend.Load(link)
	someoneStandsOnTheBridge(friend)
	friend.Shot("editor-link")
}
