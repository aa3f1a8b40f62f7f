package lobby

import (
	"fmt"
	"strings"

	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/people"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// roster is the page on which a card is given one of the profiles.
type roster struct {
	lobby   *Screen
	card    lobby.Card
	records map[string]string // in words, by name

	// The profile that is being renamed on a page above this one, and what is typed there.
	renamed, typed string
}

func (l *Screen) openRoster(ctx *screen.Context, card lobby.Card) {
	first := ui.ID("new")
	if p := ctx.Profiles.Find(card.Profile.Name); p != nil {
		first = profileID(ctx.UI, p)
	}
	records := map[string]string{}
	for _, p := range ctx.Profiles {
		c := p.Record
		records[p.Name] = fmt.Sprintf("Won %d of %d  ·  KOs %d, deaths %d", c.Wins, c.Matches, c.Knockouts, c.Deaths)
	}
	ctx.Push(&roster{lobby: l, card: card, records: records}).Select(first)
}

func profileID(u *ui.UI, p *people.Profile) ui.ID { return ui.ID(u.Join("profile-", p.Name)) }

func (*roster) Name() string { return "profiles" }

func (r *roster) Update(ctx *screen.Context) {
	u := ctx.UI
	defer r.lobby.notePage(ctx)
	if r.renamed != "" {
		r.finishRenaming(ctx)
	}
	body, back := u.Sheet("Who is playing?", 720)
	buttons := ui.Top(&body, u.TouchSize(ui.Row))
	full := len(ctx.Profiles) >= people.MaxProfiles
	u.Lock(full)
	create := u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 0), 2, 0), "new", "New profile")
	u.Lock(false)
	guest := u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 1), 2, 0), "guest", "Play as a guest")

	body.Max.X -= scrollBarWidth
	height := u.TouchSize(64)
	list := u.Scroll(body, ui.Rows(len(ctx.Profiles), height))
	var chosen, doomed string
	for i := range ctx.Profiles {
		p := &ctx.Profiles[i]
		switch take, rename, remove := r.row(ctx, ui.Top(&list, height), p); {
		case take:
			chosen = p.Name
		case rename:
			r.renamed, r.typed = p.Name, p.Name
		case remove:
			doomed = p.Name
		}
	}
	u.EndScroll()

	switch {
	case back:
		ctx.Pop()
	case create:
		ctx.Pop()
		r.lobby.typeName(ctx, r.card.ID, "")
	case guest || chosen != "":
		ctx.Pop()
		r.lobby.rename(ctx, r.card.ID, chosen)
	case r.renamed != "":
		ctx.Edit("New name", &r.typed, lobby.MaxName)
	case doomed != "":
		ctx.Confirm("Delete "+doomed+"?", "Their colour, hat and record will be lost.", "Delete", func() {
			r.remove(ctx, doomed)
		})
	}
}

func (r *roster) finishRenaming(ctx *screen.Context) {
	old := r.renamed
	name, err := ctx.Profiles.Rename(old, r.typed)
	if r.renamed = ""; err != nil {
		ctx.Toast(screen.Sentence(err))
	}
	r.records[name] = r.records[old]
	if strings.EqualFold(old, r.card.Profile.Name) {
		r.card.Profile.Name = name
		r.lobby.rename(ctx, r.card.ID, name)
	}
}

func (r *roster) remove(ctx *screen.Context, name string) {
	ctx.Profiles.Remove(name)
	if strings.EqualFold(name, r.card.Profile.Name) {
		r.lobby.rename(ctx, r.card.ID, "")
	}
}

// row is one profile and its record. One that is on another card here cannot be taken.
func (r *roster) row(ctx *screen.Context, area geom.Rect, p *people.Profile) (take, rename, remove bool) {
	u, id := ctx.UI, profileID(ctx.UI, p)
	seated := r.lobby.seatedAs(p.Name, r.card.ID)
	u.Lock(seated)
	defer u.Lock(false)
	side := u.TouchSize(40)
	bin := ui.Middle(ui.Right(&area, side), side, side)
	pen := ui.Middle(ui.Right(&area, side), side, side)
	u.Panel(area, 10, paint.Ink)
	take = u.Tile(area, id, p.Name).Chosen()
	rename = u.Tile(pen, ui.ID(u.Join("rename-", p.Name)), u.Join("Rename ", p.Name)).Chosen()
	u.Icon(pencil, geom.At(pen.Centre(), side/4), paint.White)
	remove = u.IconButton(bin, ui.ID(u.Join("delete-", p.Name)), u.Join("Delete ", p.Name), ui.Cross)

	area = ui.Inset(area, 8, 4)
	catalog := &r.lobby.state.Content.Catalog
	character := lookUp(catalog.Characters, r.card.Seat.Character)
	figure := render.FigureIn(catalog, &sim.Seat{Colour: p.Colour, Hat: p.Hat}, character, u.Age())
	u.Picture(ui.Left(&area, 50), ctx.Pictures.Portrait(figure))
	area = ui.Middle(area, area.W(), 54)
	name := ui.Top(&area, 26)
	if seated {
		u.Text(ui.Right(&name, 90), "Seated", ui.Style{Size: 15, Colour: paint.Gold, Align: paint.Right})
	}
	u.Text(name, p.Name, ui.Style{Size: 20, Colour: paint.Seat(p.Colour)})
	u.Text(area, r.records[p.Name], ui.Style{Size: 15, Colour: paint.Mist})
	return take, rename, remove
}
