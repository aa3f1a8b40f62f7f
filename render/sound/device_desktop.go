//go:build !js

package sound

import "github.com/ebitengine/oto/v3"

// silenceDriverLog keeps the system's sound library off the terminal.
var silenceDriverLog = func() {}

func openDevice(options *oto.NewContextOptions) (*oto.Context, error) {
	silenceDriverLog()
	device, ready, err := oto.NewContext(options)
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
}

// restDevice has nothing to save, since silence costs next to nothing here.
func restDevice(bool) {}
