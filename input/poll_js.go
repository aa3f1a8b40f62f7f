package input

import (
	"slices"
	"strings"
	"sync"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

var document = js.Global().Get("document")

var everFocused bool

// focused counts only a focus that was had and lost. A frame has none until it is
// clicked, and someone with a pad never clicks.
func focused() bool {
	now := ebiten.IsFocused()
	everFocused = everFocused || now
	return now || !everFocused
}

// captured asks the page, since Ebitengine says yes before the browser has.
func captured() bool { return document.Get("pointerLockElement").Truthy() }

// mayCapture waits for a key or a click, without which browsers refuse the lock.
func mayCapture(s *Snapshot) bool {
	if ebiten.CursorMode() == ebiten.CursorModeCaptured {
		return true
	}
	gesture := len(s.Pressed) > 0 && s.Pressed[0] != "Escape" && !strings.HasPrefix(string(s.Pressed[0]), "Shift")
	return gesture && ebiten.IsFocused() && document.Get("body").Get("requestPointerLock").Truthy()
}

var handheld = sync.OnceValue(func() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
})

// notches converts from the pixels that browsers scroll by: 50 to 120 for a notch.
// A trackpad's small steps add up.
func notches(pixels float64) float64 { return max(-1, min(pixels/50, 1)) }

func on(event string, handle func(js.Value)) {
	document.Call("addEventListener", event, callback(handle))
}

func callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
}

// keyNames gives a table that fills in by itself. Only some browsers tell the
// keyboard's layout, and none in a foreign frame, so it also learns from typing.
var keyNames = sync.OnceValue(func() map[Control]string {
	names := map[Control]string{}
	learn := func(name, code js.Value) {
		if name.Truthy() && utf8.RuneCountInString(name.String()) == 1 {
			names[Control(strings.TrimPrefix(code.String(), "Key"))] = name.String()
		}
	}
	on("keydown", func(e js.Value) {
		if !e.Get("shiftKey").Truthy() && !e.Get("altKey").Truthy() {
			learn(e.Get("key"), e.Get("code"))
		}
	})
	if keyboard := js.Global().Get("navigator").Get("keyboard"); keyboard.Truthy() && keyboard.Get("getLayoutMap").Truthy() {
		each := js.FuncOf(func(_ js.Value, args []js.Value) any {
			learn(args[0], args[1])
			return nil
		})
		keyboard.Call("getLayoutMap").Call("then",
			callback(func(layout js.Value) { layout.Call("forEach", each) }), callback(func(js.Value) {}))
	}
	return names
})

// landed gathers the fingers that touch down between two frames, in CSS pixels.
var landed = sync.OnceValue(func() *[]Finger {
	fingers := new([]Finger)
	on("touchstart", func(e js.Value) {
		for touches, i := e.Get("changedTouches"), 0; i < touches.Length(); i++ {
			t := touches.Index(i)
			*fingers = append(*fingers, Finger{t.Get("identifier").Int(), Point{t.Get("clientX").Float(), t.Get("clientY").Float()}})
		}
	})
	return fingers
})

// correct makes up for what Ebitengine does not see of the page.
func correct(s *Snapshot) {
	addBriefTouches(s)
	// The page stretches the canvas when the density changes, which Ebitengine reads once.
	stretch := js.Global().Get("devicePixelRatio").Float() / s.Density
	s.Density, s.Cursor = s.Density*stretch, s.Cursor.scale(stretch)
	for i := range s.Touches {
		s.Touches[i].At = s.Touches[i].At.scale(stretch)
	}
}

// addBriefTouches shows each new finger where it landed for one frame. Ebitengine
// would lose one that has lifted again, and misplace one that has slid.
func addBriefTouches(s *Snapshot) {
	fingers := landed()
	for _, f := range *fingers {
		f.At = f.At.scale(s.Density)
		s.Touches = append(slices.DeleteFunc(s.Touches, func(now Finger) bool { return now.ID == f.ID }), f)
	}
	*fingers = (*fingers)[:0]
}
