package lobby

import (
	"slices"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
)

// gallery chooses one of some things by their pictures.
type gallery struct {
	heading  string
	items    []galleryItem
	previews screen.Previews
	painted  int // previews come one a frame, since each takes a good part of one
	current  int // -1 if it is not on offer
	choose   func(name string)
	chosen   func() // if set, runs after any choice, even of the current one
}

type galleryItem struct {
	sim.Asset
	note    string
	arenas  []*sim.Map
	weapons []*sim.Weapon // shown over them
}

func (l *Screen) pickMap(ctx *screen.Context) {
	g := &gallery{heading: "Maps for " + l.state.Mode().Title, items: l.mapChoices(ctx.Library)}
	g.current = indexOf(g.items, l.state.Options.Map)
	g.choose = func(name string) { l.chooseMap(ctx, name) }
	g.open(ctx)
}

// pickMode opens the modes. From the lobby itself they include the gauntlet, whose screen keeps the phones.
func (l *Screen) pickMode(ctx *screen.Context) {
	lib := ctx.Library
	modes := offeredModes(lib)
	gauntlet := slices.IndexFunc(lib.Modes, func(m sim.Mode) bool { return m.IsGauntlet() })
	if gauntlet >= 0 && l.gauntlet != nil && ctx.Top() == l {
		modes = append(modes, lib.Modes[gauntlet])
	}
	g := &gallery{heading: "Modes", current: indexOf(modes, l.state.Options.Mode)}
	g.choose = func(name string) {
		if lookUp(modes, name).IsGauntlet() {
			l.gauntlet(ctx)
		} else {
			l.chooseMode(ctx, name)
		}
	}
	for _, mode := range modes {
		g.items = append(g.items, l.modeItem(lib, &mode))
	}
	g.open(ctx)
}

// modeItem pictures a mode by where it is played, and by any weapons of its own.
func (l *Screen) modeItem(lib *assets.Library, mode *sim.Mode) galleryItem {
	const mostWeapons = 3
	item := galleryItem{Asset: mode.Asset, note: modeNote(mode), arenas: []*sim.Map{lookUp(lib.Maps(), mode.Map)}}
	if mode.UsualMap() == sim.AllMaps {
		item.arenas = l.maps(lib, mode.Name)
	}
	weapons := mode.Look().Ladder
	if len(weapons) == 0 {
		weapons = mode.Loadout(new(sim.Character))
	}
	for i := range min(len(weapons), mostWeapons) {
		item.weapons = append(item.weapons, &lib.Weapons[weapons[i*len(weapons)/min(len(weapons), mostWeapons)]])
	}
	return item
}

// modeNote says who plays a mode, where that is not everyone against everyone.
func modeNote(mode *sim.Mode) string {
	switch {
	case mode.IsGauntlet():
		return "1–2, co-op"
	case mode.TwoTeams():
		return "Teams"
	case mode.Series.Rounds > 1:
		return "Rounds"
	}
	return ""
}

func (g *gallery) open(ctx *screen.Context) {
	g.previews = screen.Previews{}
	ctx.Push(g).Select(ui.ID(g.items[max(g.current, 0)].Name))
}

func (*gallery) Name() string { return "gallery" }

func (g *gallery) Update(ctx *screen.Context) {
	const label = 32
	u := ctx.UI
	body, back := u.Sheet(g.heading, 1000)
	caption := ui.Bottom(&body, 36)
	columns := 4
	if u.Tall() {
		columns = 2
	} else if len(g.items) <= 6 {
		columns = 3
	}
	rows := (len(g.items) + columns - 1) / columns
	body.Max.X -= 8
	height := geom.Clamp(ui.Cell(body, 1, rows, 0).H(), 122, body.W()/float64(columns)*0.56+label)
	grid := u.Scroll(body, ui.Rows(rows, height))
	about, chosen := "", -1
	for i, e := range g.items {
		r := ui.Cell(grid, columns, rows, i).Grow(-1)
		u.Panel(r, 10, paint.Ink)
		tile := u.Tile(r, ui.ID(e.Name), e.Name)
		r = ui.Inset(r, 6, 6)
		names := ui.Inset(ui.Bottom(&r, label-10), 4, 0)
		if i < g.painted {
			collage(u, g.previews, r, e.arenas)
		}
		e.showWeapons(ctx, r)
		if e.note != "" {
			note := ui.Style{Size: 12, Colour: paint.Mist, Align: paint.Right}
			u.Text(ui.Right(&names, u.Width(e.note, note.Size)), e.note, note)
		}
		style := ui.Style{Size: 16}
		if i == g.current {
			style.Colour = paint.Mint
		}
		u.Text(names, e.Title, style)
		if tile.Focused {
			about = e.About
		}
		if tile.Chosen() {
			chosen = i
		}
	}
	u.EndScroll()
	g.painted++
	if about != "" {
		u.Pill(caption.Centre(), about, paint.White)
	}
	if back || chosen >= 0 {
		ctx.Pop()
	}
	if chosen >= 0 && chosen != g.current {
		g.choose(g.items[chosen].Name)
	}
	if chosen >= 0 && g.chosen != nil {
		g.chosen()
	}
}

func (item *galleryItem) showWeapons(ctx *screen.Context, picture geom.Rect) {
	const width, height, pad = 64, 46, 6
	if len(item.weapons) == 0 {
		return
	}
	strip := ui.Middle(picture, width*float64(len(item.weapons))+2*pad, height)
	ctx.UI.Panel(strip, height/2, paint.Ink.Fade(0.8))
	for i, weapon := range item.weapons {
		ctx.UI.Picture(ui.Cell(ui.Inset(strip, pad, pad), len(item.weapons), 1, i), ctx.Pictures.Weapon(weapon))
	}
}
