package sound

import (
	"syscall/js"
	"time"

	"github.com/ebitengine/oto/v3"

	"ringout/platform"
	"ringout/platform/jscall"
)

// openDevice waits for the first gesture, after which a new device plays at once.
// Where one does not, oto wakes it on the next gesture.
func openDevice(options *oto.NewContextOptions) (device *oto.Context, err error) {
	for !platform.Activated() {
		time.Sleep(50 * time.Millisecond)
	}
	if thrown := jscall.Try(func() { device, _, err = oto.NewContext(options) }); thrown != nil {
		return nil, thrown
	}
	if err == nil {
		suspendWhileHidden(device)
	}
	return device, err
}

// suspendWhileHidden keeps a tab that nobody sees from playing music, and from mixing silence.
func suspendWhileHidden(device *oto.Context) {
	jscall.Listen(js.Global().Get("document"), "visibilitychange", func(js.Value) {
		change := device.Resume
		if platform.Hidden() {
			change = device.Suspend
		}
		_ = jscall.Try(func() { _ = change() }) // a refusal costs only sound
	})
}
