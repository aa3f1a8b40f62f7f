package editor

import (
	"errors"
	"strings"

	"ringout/assets"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// sharing is the page with the ways that a map leaves the editor.
type sharing struct {
	editor *Editor
	ways   []wayToShare
	draft  *assets.Draft
	lacks  string // what a link and a file leave behind, if anything

	result string
	failed bool
}

type wayToShare struct {
	id           ui.ID
	label, about string
	do           func(*screen.Context) (string, error)
}

func share(e *Editor, ctx *screen.Context) {
	s := &sharing{editor: e}
	file := e.doc.Write(e.State())
	file.Name = ownName(assets.MapFile{Name: e.saver.name}.MapName(), e.saver.name) // no built-in map's
	s.draft = ctx.Library.ReadDraft(file)
	if needs := s.draft.Needs(); needs != nil && s.draft.Err() == nil {
		const most = 2
		s.lacks = strings.Join(needs[:min(len(needs), most)], " and ")
		if len(needs) > most {
			s.lacks = strings.Join(needs[:most], ", ") + " and more"
		}
		s.ways = append(s.ways, wayToShare{"pack", "Save as pack", "A zip with " + s.lacks + ".", s.savePack})
	}
	s.ways = append(s.ways,
		wayToShare{"link", "Copy link", "The map is in the link itself.", s.copyLink},
		wayToShare{"file", "Save as file", "For Tiled, or to drop on a friend's game.", s.saveFile})
	if e.saver.stored == "" && !e.doc.CanUndo() {
		s.ways = append(s.ways, wayToShare{"keep", "Add to my maps", "Keep it as it is, for the lobby.", s.keep})
	} else if s.draft.Err() == nil {
		s.result = "To play it together, choose it in the lobby, under Map. Guests online need nothing."
	}
	ctx.Push(s)
}

func (*sharing) Name() string { return "editor-share" }

func (s *sharing) Update(ctx *screen.Context) {
	const pad, noteHeight, resultSize = 12, 22, 16
	u := ctx.UI
	body, back := u.Sheet("Share", 620)
	row := u.TouchSize(48)
	height := ui.Rows(len(s.ways), row+ui.Gap+noteHeight) + 2*pad
	if s.result != "" {
		height += ui.Gap + u.Height(s.result, body.W()-2*pad, resultSize)
	}
	body = ui.Top(&body, min(height, body.H()))
	u.Card(body)
	body = ui.Inset(body, pad, pad)
	for _, way := range s.ways {
		if u.Button(ui.Top(&body, row), way.id, way.label) {
			s.run(ctx, way)
		}
		u.Text(ui.Top(&body, noteHeight), way.about, ui.Style{Size: 15, Colour: paint.Mist, Align: paint.Centre})
	}
	colour := paint.Mint
	if s.failed {
		colour = paint.Gold
	}
	u.Paragraph(body, s.result, ui.Style{Size: resultSize, Colour: colour, Align: paint.Centre})
	if back {
		ctx.Pop()
	}
}

func (s *sharing) run(ctx *screen.Context, way wayToShare) {
	s.failed = false
	result, err := way.do(ctx)
	s.result = result
	if err != nil {
		s.result, s.failed = screen.Sentence(err), true
	}
}

// standalone is the map as it will be on another machine. One that needs tilesets from beside it is flattened.
func (s *sharing) standalone(lib *assets.Library) assets.MapFile {
	e := s.editor
	f := e.doc.WriteAlone(e.State())
	f.Name = e.saver.name
	if s.draft.Err() == nil && lib.ReadDraft(f).Err() != nil {
		if flat, err := s.draft.Flattened(); err == nil {
			return flat
		}
	}
	return f
}

// caveat tells what a friend will miss in a link or a file, if anything.
func (s *sharing) caveat(lib *assets.Library, file assets.MapFile) (text string) {
	if problems, ok := errors.AsType[assets.Problems](lib.ReadDraft(file).Err()); ok {
		text = " It cannot be played yet. " + explain(problems[0].Cause)
	} else if s.lacks != "" {
		text = " It goes without " + s.lacks + ". A pack leaves nothing out."
	}
	s.failed = text != ""
	return text
}

func (s *sharing) copyLink(ctx *screen.Context) (string, error) {
	host, file := s.editor.host, s.standalone(ctx.Library)
	page := host.Page()
	link, err := mapdoc.Link(page, file)
	if err == nil {
		err = host.Copy(link)
	}
	if caveat := s.caveat(ctx.Library, file); caveat != "" {
		return "Copied." + caveat, err
	}
	if page == "" {
		return "Copied. A friend pastes it into their Editor, or after the address of the game's page.", err
	}
	return "Copied. It opens in any browser.", err
}

func (s *sharing) saveFile(ctx *screen.Context) (string, error) {
	file := s.standalone(ctx.Library)
	place, err := s.editor.host.Store.Export(file.Name, []byte(file.Text))
	return "Saved as " + place + "." + s.caveat(ctx.Library, file), err
}

func (s *sharing) savePack(*screen.Context) (string, error) {
	pack, err := s.draft.Pack()
	if err != nil {
		return "", err
	}
	place, err := s.editor.host.Store.Export(pack.Name, pack.Zipped)
	return "Saved as " + place + ". A friend drops it on their game.", err
}

func (s *sharing) keep(ctx *screen.Context) (string, error) {
	e := s.editor
	if err := e.saver.flush(ctx, e.doc, true); err != nil {
		return "", err
	}
	playable, err := e.saver.publish(ctx, e.doc)
	if !playable {
		return "It is saved, and will be in the lobby once it can be played.", nil
	}
	return "It is in the lobby now.", err
}
