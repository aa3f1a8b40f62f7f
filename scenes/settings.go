package scenes

import (
	"cmp"
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/settings"
)

// longestName is in characters.
const longestName = 16

// settingsScreen changes the settings at once; the App saves them.
type settingsScreen struct{}

func (a *App) openSettings() { a.push(settingsScreen{}) }

func (settingsScreen) name() string { return "settings" }

func (settingsScreen) update(a *App) {
	const row, heading, pad = 46, 26, 14
	u, s := &a.ui, &a.settings
	body, back := u.Sheet("Settings", 920)
	height := ui.Rows(5, row) + 2*(heading+ui.Gap) + 2*pad
	columns, rows := 2, 1
	if u.Tall() {
		columns, rows = 1, 2
	}
	body = ui.Middle(body, body.W(), ui.Rows(rows, height))
	var card geom.Rect
	begin := func(n int) {
		card = ui.Cell(body, columns, rows, n)
		u.Card(card)
		card = ui.Inset(card, pad, pad)
		u.Group(n)
	}
	section := func(name string) {
		u.Text(ui.Inset(ui.Top(&card, heading), 6, 0), name, ui.Style{Size: 16, Colour: paint.Gold})
	}
	next := func() geom.Rect { return ui.Top(&card, row) }
	slider := func(label string, value *int) {
		fraction := float64(*value) / settings.Full
		u.Slider(next(), label, &fraction)
		*value = int(math.Round(fraction * settings.Full))
	}

	begin(0)
	section("Player")
	buttons := next()
	if u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 0), 2, 2), "Controls") {
		a.openControls()
	}
	if u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 1), 2, 2), "Show hints again") {
		s.Learnt = nil
		a.Toast("The next match will show the controls.")
	}
	if u.Entry(next(), "Name", cmp.Or(s.Name, soloName)) {
		a.edit("Name", &s.Name, longestName)
	}
	a.cameraChoice(next())
	section("Sound")
	slider("Effects", &s.Effects)
	slider("Music", &s.Music)
	a.host.Speaker.SetVolumes(s.Effects, s.Music)

	begin(1)
	section("Screen")
	u.Toggle(next(), "Full screen", &s.Fullscreen)
	u.Toggle(next(), "Vsync", &s.VSync)
	u.Toggle(next(), "Debug overlay", &a.debug)
	section("Comfort")
	slider("Shake", &s.Shake)
	slider("Flashes", &s.Flashes)

	if back {
		a.pop()
	}
}

// cameraChoice is how two to four people share the screen.
func (a *App) cameraChoice(r geom.Rect) {
	value := "Shared"
	if a.split {
		value = "Split screen"
	}
	if a.ui.Choice(r, "Camera", value) != 0 {
		a.split = !a.split
		a.settings.Split = a.split
	}
}
