//go:build e2e

package desktop

import (
	"image"
	"net"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"ringout/game/internal/e2e/rig"
	"ringout/scenes/hotseat"
)

// guest is the game with its devices and its time in the test's hands. Each of its
// frames is one tick.
type guest struct {
	*process
	*vmhost.GuestSession
	screen  *ebiten.Image
	pads    []vmhost.GamepadState
	rumbled map[ebiten.GamepadID]bool
}

func startGuest(t *testing.T, home string, pads int, args ...string) *guest {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(err)
	g := &guest{screen: ebiten.NewImage(1280, 720), rumbled: map[ebiten.GamepadID]bool{}}
	binary, err := rig.Guest()
	if err != nil {
		t.Fatal(err)
	}
	g.process = launch(t, binary, home, []string{"EBITENGINE_VM_ENDPOINT=" + endpoint}, args...)
	must(listener.SetDeadline(time.Now().Add(patience)))
	conn, err := listener.Accept()
	must(err)
	g.GuestSession, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		IdleTimeout:        patience,
		OnGamepadVibration: func(v vmhost.GamepadVibration) { g.rumbled[v.GamepadID] = true },
	})
	must(err)
	t.Cleanup(func() { g.Close(); g.screen.Deallocate() })
	must(g.SetOutsideScreen(g.screen))
	for id := range pads {
		g.pads = append(g.pads, restingPad(ebiten.GamepadID(id)))
	}
	g.run(1)
	return g
}

// restingPad is one more of a single model.
func restingPad(id ebiten.GamepadID) vmhost.GamepadState {
	pad := vmhost.GamepadState{
		ID: id, SDLID: "00000000000000000000000000000001", Name: "Test pad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		pad.StandardAxes[axis] = 0
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	return pad
}

func (g *guest) run(frames int) {
	g.t.Helper()
	g.UpdateGamepads(g.pads)
	if g.AdvanceTicks(frames); !g.WaitTicks() {
		g.t.Fatalf("the game has stopped: %v", g.Err())
	}
	for range frames {
		g.read()
	}
}

// until runs frames until done, for at most four minutes of the game's time.
func (g *guest) until(what string, done func() bool) {
	g.t.Helper()
	const stride = 20
	for frames := 0; !done(); frames += stride {
		if frames > 4*60*60 {
			g.t.Fatalf("gave up waiting for %s, on the %s screen", what, g.now.Screen)
		}
		g.run(stride)
	}
}

func (g *guest) fight() {
	g.t.Helper()
	g.expect("match")
	g.until("the countdown", func() bool { return g.now.View.Tick > 10 })
}

func (g *guest) reachResults() {
	g.t.Helper()
	g.until("the results", func() bool { return g.now.Screen == "results" })
	g.run(60)
}

func (g *guest) shot(name string) *image.RGBA {
	g.t.Helper()
	if g.AdvanceFrame(); !g.WaitFrame() || !g.CompositeFrame() {
		g.t.Fatalf("no frame was drawn: %v", g.Err())
	}
	return hotseat.ReadPixels(g.t, g.screen, name)
}

// lever is a key, a button or a stick, which is put down or let up.
type lever func(g *guest, down bool)

func key(k ebiten.Key) lever {
	return func(g *guest, down bool) {
		if down {
			g.PressKey(k)
		} else {
			g.ReleaseKey(k)
		}
	}
}

func mouse(b ebiten.MouseButton) lever {
	return func(g *guest, down bool) {
		if down {
			g.PressMouseButton(b)
		} else {
			g.ReleaseMouseButton(b)
		}
	}
}

func wheel(notches float64) lever {
	return func(g *guest, down bool) { g.ScrollWheel(0, notches*amount(down)) }
}

func button(pad int, b ebiten.StandardGamepadButton) lever {
	return func(g *guest, down bool) {
		g.pads[pad].StandardButtons[b] = vmhost.GamepadStandardButtonState{Pressed: down, Value: amount(down)}
	}
}

func stick(pad int, axis ebiten.StandardGamepadAxis, to float64) lever {
	return func(g *guest, down bool) { g.pads[pad].StandardAxes[axis] = to * amount(down) }
}

func amount(down bool) float64 {
	if down {
		return 1
	}
	return 0
}

// hold keeps a lever down for some frames, and then up for one.
func (g *guest) hold(c lever, frames int) {
	g.t.Helper()
	c(g, true)
	g.run(frames)
	c(g, false)
	g.run(1)
}

func (g *guest) tap(c lever) { g.t.Helper(); g.hold(c, 1) }

func (g *guest) click(name string) {
	g.t.Helper()
	at := g.control(name)
	g.MoveCursor(at.X+at.W/5, at.Y)
	g.tap(mouse(ebiten.MouseButtonLeft))
	g.run(1)
}
