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
		page.device = device
		jscall.Listen(js.Global().Get("document"), "visibilitychange", func(js.Value) { page.update() })
	}
	return device, err
}

// pageAudio is suspended in a tab that nobody sees, and while it rests, since even silence is costly to pass to a browser.
type pageAudio struct {
	device  *oto.Context
	resting bool
}

var page pageAudio

func restDevice(resting bool) {
	if resting != page.resting {
		page.resting = resting
		page.update()
	}
}

func (p *pageAudio) update() {
	change := p.device.Resume
	if p.resting || platform.Hidden() {
		change = p.device.Suspend
	}
	_ = jscall.Try(func() { _ = change() }) // a refusal costs only sound
}
