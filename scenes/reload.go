package scenes

import (
	"ringout/assets"
	"ringout/input"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
)

// Reload takes content that has changed on disk, and restarts any match of this
// machine's own on it. If err says why it could not be loaded, that stays on the
// screen until the next Reload, and everything else is left alone.
func (a *App) Reload(lib *assets.Library, err error) {
	if a.fault = err; err != nil {
		return
	}
	old := a.host.Library
	a.host.Library = lib
	a.plan.Tidy(lib)
	// A match that was taken over from a replay has the replay's content.
	if b := a.match; b != nil && !b.session.Status().Shared && find[*viewer](a) < 0 {
		a.fault = a.restart(b, old)
	}
	if a.fault == nil {
		a.Toast("Content reloaded")
	}
}

func (a *App) restart(b *bout, old *assets.Library) error {
	stage := b.session.Stage()
	content, err := a.host.Library.Content(stage.Map.Name)
	if err != nil {
		return err
	}
	setup := sim.Setup{Mode: stage.Mode.Name, Seed: a.host.Seed()}
	if stage.Mode.Length != old.Modes[indexOf(old.Modes, setup.Mode)].Length {
		setup.Length = stage.Mode.Length
	}
	for _, look := range stage.Seats {
		setup.Seats = append(setup.Seats, look.Seat)
	}
	var devices []input.Device
	for _, s := range b.seats {
		devices = append(devices, s.Device())
	}
	f := fixture{content: content, setup: setup, devices: devices, trial: true}
	if b.view.Phase == sim.Over { // the results stay until they have been read
		b.exits.rematch = a.rematch(f)
		return nil
	}
	return a.startLocal(f)
}

// showFault lays the reason why content cannot be loaded over any screen.
func (a *App) showFault() {
	if a.fault == nil {
		return
	}
	const size, pad = 14, 10
	u, text := &a.ui, a.fault.Error()
	room := ui.Middle(u.Body(), 860, 2000)
	ui.Top(&room, 50) // clear of the HUD, and of a menu's heading
	box := ui.Top(&room, u.Height(text, room.W()-4*pad, size)+2*pad)
	u.Panel(box, 12, paint.Ink)
	u.Border(box, 12, 2.5, paint.Coral)
	u.Paragraph(ui.Inset(box, 2*pad, pad), text, ui.Style{Size: size})
}
