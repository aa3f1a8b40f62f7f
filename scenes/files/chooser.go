// Package files is the page on which a file is chosen, where there is no browser to lend its own.
// Unlike a system's dialog it works with a pad and in full screen. It sees only the fs.FS that it is given.
package files

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// maxListed is the most rows that a folder shows.
const maxListed = 300

// Opener is handed a file that was chosen or dropped.
type Opener func(ctx *screen.Context, name string, open func() (io.ReadCloser, error))

// Chooser lists the folders of the user's home, and the files in them of one kind.
type Chooser struct {
	Heading string
	Home    fs.FS
	Matches func(name string) bool
	Open    Opener
	// Folder is the one that is shown. One that does not exist gives way to Home.
	Folder string

	entries []entry
	where   string
	note    string
}

type entry struct {
	path, label, detail string
	isFolder            bool
	changed             time.Time
}

// Show opens the page, where it was last left.
func (c *Chooser) Show(ctx *screen.Context) {
	if _, err := fs.Stat(c.Home, c.Folder); err != nil {
		c.Folder = "."
	}
	c.list()
	ctx.Push(c).Select(c.first())
}

// Name implements screen.Screen.
func (*Chooser) Name() string { return "files" }

// list puts the files first, the newest at the top, since the one that is wanted has usually just come.
func (c *Chooser) list() {
	c.entries, c.where = nil, strings.ReplaceAll(path.Join("Home", c.Folder), "/", " / ")
	c.note = "A file from anywhere else can be dropped on the window."
	found, err := fs.ReadDir(c.Home, c.Folder)
	if err != nil {
		c.note = screen.Sentence(err)
	}
	for _, each := range found {
		if e, ok := c.describe(each); ok {
			c.entries = append(c.entries, e)
		}
	}
	slices.SortFunc(c.entries, func(a, b entry) int {
		return cmp.Or(b.changed.Compare(a.changed), cmp.Compare(strings.ToLower(a.label), strings.ToLower(b.label)))
	})
	c.entries = c.entries[:min(len(c.entries), maxListed)]
	if c.Folder != "." {
		c.entries = slices.Insert(c.entries, 0, entry{path: path.Dir(c.Folder), label: "Up a folder", isFolder: true})
	}
}

// describe follows links. It leaves out what is hidden, and devices and pipes, on which reading would block.
func (c *Chooser) describe(found fs.DirEntry) (e entry, listed bool) {
	e = entry{path: path.Join(c.Folder, found.Name()), label: found.Name()}
	if strings.HasPrefix(e.label, ".") || found.Type().IsRegular() && !c.Matches(e.label) {
		return e, false
	}
	info, err := fs.Stat(c.Home, e.path)
	switch {
	case err != nil:
		return e, false
	case info.IsDir():
		e.isFolder, e.detail = true, "Folder"
		return e, true
	}
	e.changed, e.detail = info.ModTime(), info.ModTime().Format("2 Jan 2006, 15:04")
	return e, info.Mode().IsRegular() && c.Matches(e.label)
}

// first is the row to be selected, which is not the way up if there is another.
func (c *Chooser) first() ui.ID {
	switch {
	case len(c.entries) == 0:
		return ""
	case len(c.entries) > 1 && c.Folder != ".":
		return ui.ID(c.entries[1].path)
	}
	return ui.ID(c.entries[0].path)
}

// Update implements screen.Screen.
func (c *Chooser) Update(ctx *screen.Context) {
	const pad, detailWidth, lineHeight = 10, 170, 24
	u := ctx.UI
	body, back := u.Sheet(c.Heading, 760)
	u.Card(body)
	body = ui.Inset(body, pad, pad)
	u.Text(ui.Inset(ui.Top(&body, lineHeight), pad, 0), c.where, ui.Style{Size: 17, Colour: paint.Mint})
	u.Text(ui.Bottom(&body, lineHeight), c.note, ui.Style{Size: 14, Colour: paint.Mist, Align: paint.Centre})
	height := u.TouchSize(ui.Row)
	list := u.Scroll(body, ui.Rows(len(c.entries), height))
	var chosen *entry
	for i := range c.entries {
		e, row := &c.entries[i], ui.Top(&list, height)
		if u.Tile(row, ui.ID(e.path), e.label).Chosen() {
			chosen = e
		}
		row = ui.Inset(row, pad, 0)
		u.Text(ui.Right(&row, detailWidth), e.detail, ui.Style{Size: 14, Colour: paint.Mist, Align: paint.Right})
		u.Text(row, e.label, ui.Style{Size: 18})
	}
	u.EndScroll()
	if chosen != nil || back {
		ctx.Pop()
	}
	if chosen != nil {
		c.choose(ctx, *chosen)
	}
}

func (c *Chooser) choose(ctx *screen.Context, e entry) {
	if e.isFolder {
		c.Folder = e.path
		c.Show(ctx)
		return
	}
	c.Open(ctx, e.label, func() (io.ReadCloser, error) { return c.Home.Open(e.path) })
}
