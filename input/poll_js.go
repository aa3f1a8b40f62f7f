package input

import (
	"strings"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

var document = js.Global().Get("document")

func focused() bool { return ebiten.IsFocused() }

// captured asks the page, since Ebitengine says yes before the browser has.
func captured() bool { return document.Get("pointerLockElement").Truthy() }

// mayCapture waits for a key or a click, without which browsers refuse the lock.
func mayCapture(s *Snapshot) bool {
	if ebiten.CursorMode() == ebiten.CursorModeCaptured {
		return true
	}
	gesture := len(s.Pressed) > 0 && s.Pressed[0] != "Escape" && !strings.HasPrefix(string(s.Pressed[0]), "Shift")
	return gesture && document.Get("body").Get("requestPointerLock").Truthy()
}

var handheld = sync.OnceValue(func() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
})

// notches converts from the pixels that browsers scroll by: 50 to 120 for a notch.
// A trackpad's small steps add up.
func notches(pixels float64) float64 { return max(-1, min(pixels/50, 1)) }

// keyNames reads the table that the page keeps. Only some browsers tell a
// keyboard's layout, so the page also learns it from the keys that are pressed.
func keyNames() map[Control]string {
	names := map[Control]string{}
	for k, c := range keys {
		names[c] = ebiten.KeyName(ebiten.Key(k))
	}
	return names
}
