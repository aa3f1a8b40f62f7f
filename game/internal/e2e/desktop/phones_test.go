//go:build e2e

package desktop

import (
	"fmt"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/game/internal/e2e/browser"
	"ringout/scenes/hotseat"
)

// lanSetting names the address that the phones' listener takes.
const lanSetting = "RINGOUT_LAN"

// link is the address that the screen shows, if any.
func (p *process) link() string {
	if at := slices.IndexFunc(p.now.Texts, func(s string) bool { return strings.HasPrefix(s, "http://") }); at >= 0 {
		return p.now.Texts[at]
	}
	return ""
}

// press waits for a control, clicks it, and waits for a screen.
func (w *window) press(name, leadsTo string) {
	w.t.Helper()
	w.until(name, func() bool { _, found := w.now.Find(name); return found && w.now.Focused })
	w.click(name)
	w.reach(leadsTo)
}

// openPhone follows the link under a name that is not this machine's, so that the page is not a secure context.
func openPhone(t *testing.T, screen browser.Screen, link string) *browser.Page {
	p := browser.Open(t, screen, chromedp.Flag("host-resolver-rules", "MAP couch.test 127.0.0.1, MAP * ~NOTFOUND"))
	browser.Run(p, chromedp.Navigate(strings.Replace(link, "127.0.0.1", "couch.test", 1)))
	p.AwaitScript(`!isSecureContext && cover.hidden && player.textContent != "No seat"`)
	browser.Eval[bool](p, "buzzes = 0, navigator.vibrate = () => ++buzzes, true")
	return p
}

// typeName taps the button for it, and types on the phone's own keys.
func typeName(p *browser.Page, name string) {
	x, y := p.Middle("rename")
	p.Touch(1, x, y)
	p.Lift(1)
	p.AwaitScript(`document.activeElement.id == "name"`)
	browser.Eval[bool](p, fmt.Sprintf(`document.execCommand("insertText", false, %q)`, name))
	p.Shot("pad-naming")
	x, y = p.Middle("named")
	p.Touch(1, x, y)
	p.Lift(1)
	p.AwaitScript(fmt.Sprintf(`naming.hidden && player.textContent == %q`, name))
}

// setHidden does to a page what the phone's going to sleep, or waking, does.
func setHidden(p *browser.Page, hidden bool) {
	browser.Eval[bool](p, fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %v, configurable: true}),
		document.dispatchEvent(new Event("visibilitychange"))`, hidden))
}

// movesAlone checks that one brawler runs while a control is held, and that no other stirs.
func (w *window) movesAlone(player int, hold, release func()) {
	w.t.Helper()
	before := w.now.View.Brawlers
	hold()
	w.until("a run", func() bool { return w.now.View.Brawlers[player].X > before[player].X+0.3 })
	release()
	w.until("a stop", func() bool { return w.now.View.Brawlers[player].VX == 0 })
	for i, b := range w.now.View.Brawlers {
		if i != player && math.Abs(b.X-before[i].X) > 0.01 {
			w.t.Fatalf("player %d's control moved player %d from %v to %v", player, i, before[i].X, b.X)
		}
	}
}

func TestTwoPhonesAndAKeyboardInARealWindow(t *testing.T) {
	t.Setenv(lanSetting, "127.0.0.1")
	w := openWindow(t)
	w.xdotool("windowsize %s 640 360", w.id)
	w.until("the smaller window", func() bool { return w.now.Seats[0].Pane.Dx() == 640 })
	w.xdotool("key Escape")
	w.until("the pointer to be freed", func() bool { return !w.now.Captured })
	w.press("Lobby", "lobby")
	w.press("Phones", "phones")
	w.until("the link", func() bool { return w.link() != "" })
	sideways := openPhone(t, browser.Screen{Width: 750, Height: 342, Density: 1, Touch: true}, w.link())
	upright := openPhone(t, browser.Screen{Width: 390, Height: 664, Density: 1, Touch: true}, w.link())
	sideways.Shot("pad-sideways")
	upright.Shot("pad-upright")
	typeName(upright, "Zoë")
	w.until("the name", func() bool { return slices.Contains(w.now.Texts, "Zoë") })
	w.press("Done", "lobby")
	w.press("Start", "match")
	w.until("all to land", func() bool { return w.now.View.Tick > 60 && len(w.now.Seats) == 3 })

	w.movesAlone(0, func() { w.xdotool("keydown d") }, func() { w.xdotool("keyup d") })
	for i, p := range []*browser.Page{sideways, upright} {
		x, y := p.Middle("move")
		w.movesAlone(1+i, func() { p.Touch(1, x, y); p.Touch(1, x+30, y) }, func() { p.Lift(1) })
		x, y = p.Middle("jump")
		p.Touch(1, x, y)
		p.Lift(1)
		w.until("a jump", func() bool { return w.did(1+i, "jump") == 1 && w.now.View.Brawlers[1+i].Grounded })
	}

	x, y := sideways.Middle("aim")
	sideways.Touch(1, x, y)
	sideways.Touch(1, x, y-60)
	w.until("a shot up", func() bool { return w.did(1, "shot") > 0 && math.Abs(w.now.View.Brawlers[1].Aim-90) < 20 })
	sideways.AwaitScript("buzzes > 0")
	sideways.Shot("pad-playing")
	sideways.Lift(1)

	x, y = upright.Middle("dash")
	upright.Touch(1, x, y)
	w.until("a charge", func() bool { return w.now.View.Brawlers[2].Charge > 0 })
	setHidden(upright, true)
	w.reach("pause")
	upright.Lift(1)
	setHidden(upright, false)
	upright.AwaitScript("cover.hidden")
	browser.Run(upright, chromedp.Reload())
	upright.AwaitScript(`cover.hidden && player.textContent == "Zoë"`)
	w.until("the pointer to be freed", func() bool { return !w.now.Captured })
	w.press("Resume", "match")
	upright.AwaitScript(`document.body.classList.contains("playing")`)
	x, y = upright.Middle("jump")
	upright.Touch(1, x, y)
	upright.Lift(1)
	w.until("the sleeper's jump", func() bool { return w.did(2, "jump") == 2 })
	if w.did(2, "dash") > 0 || w.now.View.Brawlers[2].Charge > 0 || w.did(0, "jump") > 0 || w.did(1, "jump") > 1 {
		t.Errorf("a phone that slept left %+v after %v", w.now.View.Brawlers[2], w.events)
	}

	w.xdotool("key Escape")
	w.until("the pointer to be freed", func() bool { return !w.now.Captured })
	w.press("Quit to title", "dialog")
	w.press("Leave", "title")
	sideways.AwaitScript(`!cover.hidden && reason.textContent.includes("has left its lobby. Scan")`)
}

// The guest's ticks wait for the test, so the count does not depend on the machine's load.
func TestAPhonesPressReachesTheSimulationWithinTwoTicks(t *testing.T) {
	t.Setenv(lanSetting, "127.0.0.1")
	g := startGuest(t, t.TempDir(), 0, "play", "--players", "1", "--assets", gym, "--map", "gym")
	g.fight()
	g.tap(key(ebiten.KeyEscape))
	g.click("Lobby")
	g.click("Phones")
	conn, _, err := websocket.Dial(t.Context(), g.link()+"socket?phone=a", nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	go func() { // a pong is heard only while something reads
		for err := error(nil); err == nil; {
			_, _, err = conn.Read(t.Context())
		}
	}()
	hold := func(buttons byte) { // the pong comes once the game has read the report
		err := conn.Write(t.Context(), websocket.MessageBinary, []byte{0, 0, 0, 0, buttons})
		if err != nil || conn.Ping(t.Context()) != nil {
			t.Fatal("the game dropped the phone")
		}
	}
	hold(0)
	g.run(2)
	g.click("Done")
	g.click("Start")
	g.fight()
	g.run(60)
	const jump = 1
	hold(jump)
	if g.run(2); g.did(1, "jump") != 1 {
		t.Errorf("two ticks after the press, the events are %v", g.events)
	}
}

func TestTheQRCodesScan(t *testing.T) {
	for _, size := range []hotseat.Size{hotseat.Sizes[0], hotseat.Sizes[len(hotseat.Sizes)-1]} {
		scanned := 0
		hotseat.Tour(t, size, func(c *hotseat.Couch, stop string) {
			if stop != "phones" && stop != "room-link" {
				return
			}
			file, err := os.Create(filepath.Join(t.TempDir(), "shot.png"))
			if err != nil || png.Encode(file, c.Shot(size.Name+"-"+stop)) != nil || file.Close() != nil {
				t.Fatal("the screenshot cannot be written")
			}
			scanned++
			link := tool(t, "zbarimg", "--quiet", "--raw", "--nodbus", file.Name())
			if !strings.HasPrefix(link, "http") || !strings.Contains(strings.Join(c.App.Report().Texts, ""), link) {
				t.Errorf("%s %s scans as %q, beside %q", size.Name, stop, link, c.App.Report().Texts)
			}
		})
		if scanned == 0 {
			t.Errorf("the tour at %s shows no code", size.Name)
		}
	}
}
