// Package options is the Settings, Accessibility and Controls screens. What they change,
// and how that is stored, is package settings.
package options

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/settings"
	"ringout/sim/lobby"
)

// settingsScreen changes the settings at once; the App saves them.
type settingsScreen struct {
	// brief leaves out what a phone's player has no use for: vsync, unless it is off, and the debug overlay.
	brief  bool
	naming bool // a player who had no name is giving one
}

// Open opens the Settings screen.
func Open(ctx *screen.Context) {
	ctx.Push(&settingsScreen{brief: ctx.Frame.Handheld && ctx.Settings.VSync && !ctx.Debug})
}

func (*settingsScreen) Name() string { return "settings" }

func (p *settingsScreen) Update(ctx *screen.Context) {
	const sectionsPerCard, pad = 2, 14
	u := ctx.UI
	body, back := u.Sheet("Settings", 1000)
	across, down, rows := 2, 1, 5
	if u.Tall() {
		across, down = 1, 2
	}
	if p.brief {
		rows = 4
	}
	f := form{u: u, rowHeight: u.TouchSize(46)}
	height := ui.Rows(rows, f.rowHeight) + 2*pad
	// A small phone needs the headings' room for its rows.
	if headed := height + sectionsPerCard*(headingHeight+ui.Gap); ui.Rows(down, headed) <= body.H() {
		height, f.headings = headed, true
	}
	body = ui.Middle(body, body.W(), ui.Rows(down, height))
	card := func(i int) form {
		area := ui.Cell(body, across, down, i)
		u.Card(area)
		u.Group(i)
		f.area = ui.Inset(area, pad, pad)
		return f
	}
	p.playerCard(ctx, card(0))
	p.screenCard(ctx, card(1))
	if back {
		ctx.Pop()
	}
}

func (p *settingsScreen) playerCard(ctx *screen.Context, f form) {
	u, s := ctx.UI, ctx.Settings
	f.section("Player")
	if p.naming { // they keep their hat and their record, unless the name has a profile already
		_, _ = ctx.Profiles.Rename(lobby.SoloName, s.Name)
		p.naming = false
	}
	if u.Entry(f.row(), "name", "Name", ctx.OwnName()) {
		p.naming = s.Name == ""
		ctx.Edit("Name", &s.Name, lobby.MaxName)
	}
	if !p.brief {
		CameraChoice(ctx, f.row())
	}
	buttons := f.row()
	if u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 0), 2, 0), "controls", "Controls") {
		openControls(ctx)
	}
	if u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 1), 2, 0), "access", "Accessibility") {
		ctx.Push(accessScreen{})
	}
	f.section("Sound")
	f.slider("effects", "Effects", &s.Effects)
	f.slider("music", "Music", &s.Music)
	ctx.Speaker.SetVolumes(s.Effects, s.Music)
}

func (p *settingsScreen) screenCard(ctx *screen.Context, f form) {
	u, s := ctx.UI, ctx.Settings
	f.section("Screen")
	if !ctx.Frame.NoFullscreen {
		u.Toggle(f.row(), "fullscreen", "Full screen", &s.Fullscreen)
	}
	if p.brief {
		CameraChoice(ctx, f.row())
	} else {
		u.Toggle(f.row(), "vsync", "Vsync", &s.VSync)
		u.Toggle(f.row(), "debug", "Debug overlay", &ctx.Debug)
	}
	f.section("Comfort")
	f.slider("shake", "Shake", &s.Shake)
	f.slider("flashes", "Flashes", &s.Flashes)
}

// CameraChoice is how two to four people share the screen.
func CameraChoice(ctx *screen.Context, r geom.Rect) {
	names := [...]string{
		settings.AutomaticCamera: "Automatic", settings.SharedCamera: "Shared", settings.SplitCamera: "Split screen",
	}
	if step := ctx.UI.Choice(r, "camera", "Camera", names[ctx.Camera]); step != 0 {
		ctx.Camera = settings.Camera(ui.Wrap(int(ctx.Camera)+step, len(names)))
		ctx.Settings.Camera = ctx.Camera
	}
}

// form lays rows out down a card.
type form struct {
	u         *ui.UI
	area      geom.Rect // what is left
	rowHeight float64
	headings  bool
}

const headingHeight = 26

func (f *form) row() geom.Rect { return ui.Top(&f.area, f.rowHeight) }

func (f *form) section(name string) {
	if f.headings {
		f.u.Text(ui.Inset(ui.Top(&f.area, headingHeight), 6, 0), name, ui.Style{Size: 16, Colour: paint.Gold})
	}
}

func (f *form) slider(id ui.ID, label string, value *int) {
	fraction := float64(*value) / settings.Full
	f.u.Slider(f.row(), id, label, &fraction)
	*value = int(math.Round(fraction * settings.Full))
}
