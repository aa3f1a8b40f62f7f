package lobby

import (
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// variantsCell sums up the variants, and opens their page. Its arrows go through none, random and each alone.
func (l *Screen) variantsCell(ctx *screen.Context, r geom.Rect) {
	options := l.state.Options
	step, opened := picker(ctx, r, "variants", "Variants", l.variantsSummary(ctx.UI))
	if opened {
		ctx.Push(&variantsPage{lobby: l, on: slices.Clone(options.Variants), draw: options.DrawVariant})
	}
	if step == 0 {
		return
	}
	const none, random, first = 0, 1, 2
	all, at := ctx.Library.Variants, none
	if options.DrawVariant {
		at = random
	} else if len(options.Variants) > 0 {
		at = first + indexOf(all, options.Variants[0])
	}
	at = ui.Wrap(at+step, first+len(all))
	var names []string
	if at >= first {
		names = []string{all[at-first].Name}
	}
	l.chooseVariants(ctx, names, at == random)
}

func (l *Screen) variantsSummary(u *ui.UI) string {
	switch o := l.state.Options; {
	case o.DrawVariant && len(o.Variants) > 0:
		return u.Numbers("1 of %d", len(o.Variants))
	case o.DrawVariant:
		return "Random"
	case len(o.Variants) > 1:
		return u.Numbers("%d at once", len(o.Variants))
	case len(o.Variants) == 1 && len(l.state.Content.Variants) > 0:
		return lookUp(l.state.Content.Variants, o.Variants[0]).Title
	}
	return "None"
}

// chooseVariants makes the content anew only when it lacks one, since it may have to be uploaded.
func (l *Screen) chooseVariants(ctx *screen.Context, names []string, draw bool) {
	state := l.room.State()
	options := state.Options
	options.Variants, options.DrawVariant = names, draw
	needed := options.NeededVariants()
	lacking := slices.ContainsFunc(ctx.Library.Variants, func(v sim.Patch) bool {
		return (needed == nil || slices.Contains(needed, v.Name)) && indexOf(state.Content.Variants, v.Name) < 0
	})
	if lacking {
		l.choose(ctx, options)
	} else {
		l.send(ctx, lobby.Choose{Options: options})
	}
}

// variantsPage switches variants on and off. Each change goes to the room at once.
type variantsPage struct {
	lobby *Screen
	on    []string
	draw  bool
}

func (*variantsPage) Name() string { return "variants" }

func (p *variantsPage) Update(ctx *screen.Context) {
	const leastWidth, leastHeight, mostHeight = 220, 76, 104
	u, all := ctx.UI, ctx.Library.Variants
	body, back := u.Sheet("Variants", 1060)
	body.Max.X -= scrollBarWidth
	heading := u.BesideHeader(body)
	columns := max(int(body.W()/leastWidth), 1)
	if ctx.Frame.Handheld { // larger words
		columns = max(int(body.W()/(1.4*leastWidth)), 1)
	}
	rows, top := (len(all)+columns-1)/columns, u.TouchSize(ui.Row)+ui.Gap
	fitting := (body.H()-top)/float64(max(rows, 1)) - ui.Gap
	height := geom.Clamp(fitting, u.TouchSize(leastHeight)+ui.Gap, max(mostHeight, u.TouchSize(0)+ui.Gap))
	page := u.Scroll(body, top+ui.Rows(rows, height))
	row, drew := ui.Top(&page, u.TouchSize(ui.Row)), p.draw
	u.Panel(row, 10, paint.Ink)
	label := "Draw one each round"
	if u.Tall() {
		label = "One each round"
	}
	u.Toggle(row, "draw", label, &p.draw)
	changed := p.draw != drew
	for i := range all {
		if p.tile(ctx, ui.Cell(page, columns, rows, i).Grow(-1), &all[i]) {
			p.flip(ctx, all[i].Name)
			changed = true
		}
	}
	u.EndScroll()
	if u.Button(ui.Right(&heading, 130), "clear", "Clear") {
		p.on, p.draw, changed = nil, false, true
	}
	if changed {
		p.lobby.chooseVariants(ctx, slices.Clone(p.on), p.draw)
	}
	if back {
		ctx.Pop()
	}
}

func (p *variantsPage) flip(ctx *screen.Context, name string) {
	switch at := slices.Index(p.on, name); {
	case at >= 0:
		p.on = slices.Delete(p.on, at, at+1)
	case len(p.on) == sim.MaxVariants:
		ctx.Toast(ctx.UI.Numbers("At most %d variants can be on.", sim.MaxVariants))
	default:
		p.on = append(p.on, name)
	}
}

var checkMark = ui.Glyph(paint.Line(0.42, -0.75, 0.05, -0.2, 0.6, 0.8, -0.55))

// tile reports whether it was chosen.
func (p *variantsPage) tile(ctx *screen.Context, r geom.Rect, variant *sim.Patch) bool {
	const pad, iconSize = 9, 50
	u, on := ctx.UI, slices.Contains(p.on, variant.Name)
	title, about := ui.Style{Size: 17}, ui.Style{Size: 13, Colour: paint.Mist}
	if ctx.Frame.Handheld {
		title.Size, about.Size = 21, 16
	}
	u.Panel(r, 10, paint.Ink)
	use := u.Tile(r, ui.ID(variant.Name), variant.Name)
	if on {
		title.Colour, about.Colour = paint.Mint, paint.White
		u.Panel(r, 10, paint.Mint.Fade(0.16))
	}
	r = ui.Inset(r, pad, 0)
	icon := ui.Middle(ui.Left(&r, iconSize), iconSize, iconSize)
	u.Picture(icon, ctx.Pictures.Patch(variant.Icon))
	if on {
		corner := icon.At(0.12, 0.12)
		u.Panel(geom.Around(corner, geom.V(13, 13)), 13, paint.Ink)
		u.Panel(geom.Around(corner, geom.V(11, 11)), 11, paint.Mint)
		u.Icon(checkMark, geom.At(corner, 7), paint.Ink)
	}
	line := title.Size + 2
	words := ui.Middle(r, r.W(), line+ui.Gap+u.Height(variant.About, r.W(), about.Size))
	u.Text(ui.Top(&words, line), variant.Title, title)
	u.Paragraph(words, variant.About, about)
	return use.Chosen()
}
