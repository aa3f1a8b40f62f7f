//go:build !js

package phone

import (
	"bytes"
	"testing"

	"ringout/sim/lobby"
)

// FuzzFrames reads what a page sends: a frame on each line, and a poll at each empty one.
func FuzzFrames(f *testing.F) {
	f.Add([]byte("\x80\x7f\x80\x7f\x3f\n\n\x00\x00\x00\x00\x80\n"))
	f.Add([]byte(`{"name":" Wilhelmina\tMangosteen \u0000\ud800 the Third"}` + "\n\n" + `{"name":null}`))
	f.Add(bytes.Repeat([]byte("\x00\x00\x00\x00\x3f\n\x00\x00\x00\x00\x00\n"), maxPresses))
	f.Fuzz(func(t *testing.T, sent []byte) {
		p := newPhone(1, "token")
		for frame := range bytes.SplitSeq(append(sent[:len(sent):len(sent)], '\n'), []byte("\n")) {
			if len(frame) > 0 {
				if !p.receive(frame) {
					p.detach()
				}
				continue
			}
			state := p.poll()
			for control, value := range state.Values {
				if !(0 <= value && value <= 1) {
					t.Fatalf("%s is at %v", control, value)
				}
			}
			if len(state.Pressed) > maxPresses {
				t.Fatalf("%d presses are kept", len(state.Pressed))
			}
			if name := state.Player; name != lobby.Printable(name, lobby.MaxName) {
				t.Fatalf("the name %q gets through", name)
			}
		}
	})
}
