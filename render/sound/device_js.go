package sound

import (
	"syscall/js"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Longer than on the desktop, since sound is mixed between frames.
const latency = 50 * time.Millisecond

// openDevice waits for the first gesture, after which a new device plays at once.
// Where one does not, oto wakes it on the next gesture.
func openDevice(options *oto.NewContextOptions) (*oto.Context, error) {
	activation := js.Global().Get("navigator").Get("userActivation")
	for activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		time.Sleep(50 * time.Millisecond)
	}
	device, _, err := oto.NewContext(options)
	return device, err
}

// hidden keeps the tune from playing on in a tab that nobody sees.
func hidden() bool { return js.Global().Get("document").Get("hidden").Bool() }
