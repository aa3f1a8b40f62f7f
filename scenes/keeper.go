package scenes

import "ringout/scenes/settings"

// keeper saves the settings when they differ from the last that it saw, so no
// screen has to say that it has changed them.
type keeper struct {
	save   func(settings.Settings) error
	last   settings.Settings
	failed bool // to save last
}

// keep does not repeat a failure in every frame: it waits for a change, or for the final call.
func (k *keeper) keep(now *settings.Settings, final bool) error {
	if retry := final && k.failed; !retry && now.Equal(&k.last) {
		return nil
	}
	k.last = now.Clone()
	err := k.save(k.last)
	k.failed = err != nil
	return err
}
