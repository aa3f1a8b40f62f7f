package scenes

import "ringout/input"

// announcePads greets each pad that has just been plugged in.
func (a *App) announcePads() {
	for i, known := range a.pads {
		pad := input.Pad(i)
		a.pads[i] = a.ctx.Hub.Connected(pad)
		switch {
		case known || !a.pads[i]:
		case a.ctx.Hub.IsPhone(pad): // the lobby shows it, and a toast would cover the code that others are scanning
		case a.ctx.Hub.Scheme(pad) != input.PadScheme && !a.rebound(a.ctx.Hub.Scheme(pad)):
			a.Toast(a.ctx.Hub.Title(pad) + " has an unknown layout. Set it up under Settings, Controls.")
		default:
			a.Toast(a.ctx.Hub.Title(pad) + " connected")
		}
	}
}

// rebound reports whether the player has changed any binding of a scheme.
func (a *App) rebound(scheme input.Scheme) bool {
	for use := range a.ctx.Settings.Bindings {
		if use.Scheme == scheme {
			return true
		}
	}
	return false
}
