//go:build e2e

package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"ringout/game/internal/e2e/browser"
	"ringout/game/net/server"
	"ringout/input"
)

// tiny is the smallest window that the game is laid out for.
var tiny = browser.Screen{Width: 480, Height: 270, Density: 1}

func run(p *browser.Page, script string) { browser.Eval[bool](p, script+"; true") }

const virtualPad = `shakes = 0;
	pad = {id: "Test pad", index: 0, mapping: "standard", axes: [0, 0, 0, 0],
		buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
		vibrationActuator: {playEffect() { shakes++; throw new Error("no motor"); }}};
	navigator.getGamepads = () => [pad];
	press = (n, down) => (pad.buttons[n] = {pressed: down, value: +down}, true);`

func TestOverPlainHTTPInARealWindow(t *testing.T) {
	site := strings.Replace(browser.Serve(t), "127.0.0.1", "couch.test", 1)
	p := browser.Open(t, tiny, browser.Headed, chromedp.WindowSize(520, 420),
		chromedp.Flag("host-resolver-rules", "MAP couch.test 127.0.0.1, MAP * ~NOTFOUND"))
	beforeLoading(t, p, virtualPad+`loudest = 0;
		const copy = AudioBuffer.prototype.copyToChannel;
		AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
			loudest = Math.max(loudest, ...samples);
			return copy.call(this, samples, ...rest);
		};`)
	p.Load(site + alone)
	if browser.Eval[bool](p, "isSecureContext") {
		t.Fatal("the page counts as secure")
	}
	p.Keys("ShiftRight", "Escape") // neither captures the pointer, whose loss would pause by itself
	p.Reach("pause")
	p.Press("Resume")
	p.Until("sound", func() bool { return browser.Eval[bool](p, "loudest > 0.005") })
	p.Fight()

	for range 2 {
		run(p, "press(1, true)")
		p.Until("a charge", func() bool { return me(p).Charge > 0 })
		p.Hide(func() { run(p, "press(1, false)") })
		if p.Settle(); p.Now.Screen != "pause" {
			t.Fatalf("a tab that was hidden comes back to the %s screen", p.Now.Screen)
		}
		p.Until("the focus", func() bool { return p.Now.Focused })
		p.Press("Resume")
		resumed := p.Now.View.Tick
		p.Until("half a second of play", func() bool { return p.Now.View.Tick > resumed+30 })
		if p.Saw(0, "dash") {
			t.Fatal("hiding the tab fired the dash")
		}
	}

	run(p, "history.back()")
	p.Reach("pause")
	p.Press("Resume")
	p.Reach("match")
}

// A phone that lacks or refuses all that it can.
const strictPhone = `
	delete Element.prototype.requestFullscreen;
	delete Element.prototype.webkitRequestFullscreen;
	delete Element.prototype.requestPointerLock;
	delete Keyboard.prototype.getLayoutMap;
	const refuse = () => { throw new DOMException("refused", "SecurityError"); };
	AudioContext = function () { window.soundRefused = true; refuse(); };
	navigator.wakeLock.request = navigator.serviceWorker.register = refuse;
	history.pushState = history.replaceState = refuse;`

func TestAnUprightPhoneThatRefusesEverything(t *testing.T) {
	phone := browser.Screen{Width: 390, Height: 664, Density: 1, Touch: true}
	p := browser.Open(t, phone)
	beforeLoading(t, p, strictPhone)
	p.Load(browser.Serve(t, "Permissions-Policy: gamepad=()") + alone)
	p.Fight()
	layout, button := thumbs(phone)
	move, aim := layout.Move.Centre, layout.Aim.Centre

	p.Touch(1, aim.X, aim.Y)
	p.Touch(1, aim.X, aim.Y-55)
	aims(p, 90)
	p.Await(0, "shot")
	p.Shot("phone-upright")
	p.CancelTouches()
	p.Settle()
	p.Until("the last bullet to be gone", func() bool { return len(p.Now.View.Bullets) == 0 })
	p.Touch(1, button(input.Jump).X, button(input.Jump).Y)
	p.Lift(1)
	p.Await(0, "jump")

	p.Touch(1, move.X, move.Y)
	p.Settle()
	p.Touch(2, button(input.Pause).X, button(input.Pause).Y)
	p.Lift(2)
	p.Reach("pause")
	p.Press("Resume")
	p.Reach("match")
	way := inward(p)
	p.Touch(1, move.X+way*50, move.Y)
	p.Until("the same thumb to run", func() bool { return me(p).VX*way > 5 })
	p.Lift(1)

	p.Keys("F11")
	p.Touch(2, button(input.Pause).X, button(input.Pause).Y)
	p.Lift(2)
	p.Press("Settings")
	p.Reach("settings")
	if _, offered := p.Now.Find("Full screen"); offered {
		t.Error("full screen is offered")
	}
	p.Until("a try at sound", func() bool { return browser.Eval[bool](p, "window.soundRefused === true") })

	run(p, `const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["not on any disk"], "picture.png"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))`)
	p.Until("a word about the dropped file", func() bool { return shows(p, "picture.png") })
}

// Safari grants these only inside the handler of a gesture. A message to the frame
// chooses the clipboard: the browser's own, Safari's, or none. Full screen, sound and
// WebRTC fail too, to share the page's load.
const safari = `
	const inGesture = () => ["keydown", "mousedown", "mouseup", "touchend"].includes(window.event?.type);
	const refusal = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
	const lock = Element.prototype.requestPointerLock;
	Element.prototype.requestPointerLock = function () { return inGesture() ? lock.call(this) : refusal(); };
	Element.prototype.requestFullscreen = refusal;
	AudioWorkletNode = function () { throw new Error("no worklet"); };
	RTCPeerConnection.prototype.setLocalDescription = () => { throw new Error("no WebRTC"); };
	HTMLInputElement.prototype.click = function () {
		if (!inGesture()) return;
		const chosen = new DataTransfer();
		chosen.items.add(new File(["no replay"], "chosen.txt"));
		this.files = chosen.files;
		setTimeout(() => this.dispatchEvent(new Event("change")));
	};
	addEventListener("message", ({data}) => {
		if (data === "unlock") return document.exitPointerLock();
		document.execCommand = () => false;
		navigator.clipboard.writeText = () => (data === "safari" && inGesture() ? Promise.resolve() : refusal());
	});`

func TestInTheManualsFrameWithSafarisGestures(t *testing.T) {
	rooms, err := server.Start(server.Config{Listen: "127.0.0.1:0", Web: browser.Handler(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { rooms.Close() })
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel=icon href="data:,"><body style="margin:0">
			<iframe src="http://%s/%s&trace" width=640 height=360 style="border:0" allow="fullscreen; gamepad; autoplay">
			</iframe>`, rooms.Addr(), alone)
	}))
	t.Cleanup(host.Close)
	p := browser.Open(t, browser.Small)
	beforeLoading(t, p, safari)
	tell := func(message string) {
		run(p, fmt.Sprintf("frames[0].postMessage(%q, '*')", message))
		p.Settle()
	}
	browser.Run(p, chromedp.Navigate(host.URL))
	p.Focus()
	p.Fight()
	p.Click(320, 100, cdpinput.MouseButtonLeft)
	p.Until("the pointer's capture", func() bool { return p.Now.Captured })
	tell("unlock")

	p.Press("Settings")
	p.Press("Full screen")
	p.Until("the refused setting to go off again", func() bool {
		setting, _ := p.Now.Find("Full screen")
		return setting.Value == "Off"
	})
	p.Keys("Escape")
	p.Press("Quit to title")

	p.Press("More")
	p.Press("Replays")
	p.Press("Open a file")
	p.Until("a word about the chosen file", func() bool { return shows(p, "chosen.txt") })
	p.Until("the title", func() bool { p.Keys("Escape"); return p.Now.Screen == "title" })

	p.Press("Online")
	p.Press("Open a room")
	p.Press("Copy link")
	p.Until("the link to be copied", func() bool { return shows(p, "Link copied") })
	p.Faults() // Chromium reports that the frame's policy refused the first way
	tell("safari")
	if p.Press("Copy link"); p.Now.Screen == "dialog" {
		t.Fatal("the link was not copied inside the gesture")
	}
	tell("none")
	p.Press("Copy link")
	p.Until("the link in a dialog", func() bool { return p.Now.Screen == "dialog" && shows(p, "room=") })

	p.Until("the way out of the room", func() bool {
		if _, asked := p.Now.Find("Leave"); asked && p.Now.Screen == "dialog" {
			p.Press("Leave")
		} else {
			p.Keys("Escape")
		}
		return p.Now.Screen == "online"
	})
	p.Press("Room")
	p.Paste()
	if field, _ := p.Now.Find("Room"); !strings.HasPrefix(field.Value, "http://"+rooms.Addr().String()+"/?room=") {
		t.Errorf("Ctrl+V in the Room field gives %q", field.Value)
	}
}
