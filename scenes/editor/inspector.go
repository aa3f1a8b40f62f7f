package editor

import (
	"cmp"
	"slices"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
	"ringout/sim"
)

// inspector is a panel beside the map, with a widget for each property of something.
type inspector struct {
	editor     *Editor
	title      string
	properties []assets.Property
	get        func(key string) string
	with       func(key, value string) mapdoc.State

	whole   bool     // it is about all of the map
	subject geom.Vec // the place on the map that must not be covered
	camera  camera   // as it was before
	typing  *typing  // what the keyboard's page is editing

	labels map[string]string
	lists  map[string][]string
}

// editSelection edits all of the selection that has the class of its first object, joints last.
func editSelection(e *Editor, ctx *screen.Context) {
	objects := e.State().Copies(e.selected)
	if len(objects) == 0 {
		return
	}
	first := objects[max(slices.IndexFunc(objects, func(o mapdoc.Object) bool { return !o.IsJoint() }), 0)]
	var ids []mapdoc.ID
	for _, o := range objects {
		if o.Class == first.Class {
			ids = append(ids, o.ID)
		}
	}
	at := slices.IndexFunc(e.classes, func(c assets.Class) bool { return c.Name == first.Class })
	if at < 0 || len(e.classes[at].Properties) == 0 {
		ctx.Toast("This has no settings.")
		return
	}
	ctx.Push(&inspector{
		editor: e, title: classTitle(first.Class), properties: e.classes[at].Properties,
		subject: e.State().Bounds(ids).Centre(), camera: e.camera,
		get: func(key string) string { return e.State().Object(first.ID).Properties[key] },
		with: func(key, value string) mapdoc.State {
			return e.State().Change(ids, func(o mapdoc.Object) mapdoc.Object { return o.With(key, value) })
		},
	})
}

// A map's size is edited as if it were two properties.
const (
	widthKey, heightKey = "width", "height"
	leastSide           = 8
)

func editMap(e *Editor, ctx *screen.Context) {
	properties := ctx.Library.MapProperties()
	if !e.doc.HasTiles {
		side := assets.Property{Type: assets.WholeProperty, Least: leastSide, Most: sim.MaxMapSide, Unit: "units"}
		width, height := side, side
		width.Key, width.Doc = widthKey, "Whoever leaves by a side is out"
		height.Key, height.Doc = heightKey, "Whoever falls below it is out"
		properties = append(properties, width, height)
	}
	// Backwards, so that any other goes last.
	first := []string{
		"props", "max_players", "min_players", "about", heightKey, widthKey, "modes", "theme", "title",
	}
	slices.SortStableFunc(properties, func(a, b assets.Property) int {
		return cmp.Compare(slices.Index(first, b.Key), slices.Index(first, a.Key))
	})
	ctx.Push(&inspector{
		editor: e, title: "Map", properties: properties, with: e.withMapValue,
		get:    func(key string) string { return e.mapValue(ctx.UI, key) },
		camera: e.camera, whole: true,
	})
}

func (e *Editor) mapValue(u *ui.UI, key string) string {
	switch key {
	case widthKey:
		return u.Numbers("%d", int(e.State().Size.X))
	case heightKey:
		return u.Numbers("%d", int(e.State().Size.Y))
	}
	return e.State().Properties[key]
}

func (e *Editor) withMapValue(key, value string) mapdoc.State {
	state := e.State()
	switch n, _ := parseNumber(value); key {
	case widthKey:
		return state.Resized(geom.V(n, state.Size.Y))
	case heightKey:
		return state.Resized(geom.V(state.Size.X, n))
	}
	return state.With(key, value)
}

func (*inspector) Name() string { return "editor-settings" }

func (p *inspector) Update(ctx *screen.Context) {
	const width, pad, docHeight = 400, 10, 58
	u := ctx.UI
	p.finishTyping(ctx)
	room := ui.Inset(u.Screen(), margin, margin)
	panel := ui.Right(&room, width)
	if u.Tall() {
		room = ui.Inset(u.Screen(), margin, margin)
		panel = ui.Bottom(&room, room.H()*0.6)
	}
	p.uncover(ctx, room)
	back := u.Clicked(room, "outside", "Close")
	u.Card(panel)
	body := ui.Inset(panel, pad, pad)
	back = u.Footer(&body, "Back") || back
	back = u.Header(&body, p.title) || back
	note := ui.Bottom(&body, docHeight)

	row, doc := u.TouchSize(ui.Row), ""
	list := u.Scroll(body, ui.Rows(len(p.properties), row))
	for i := range p.properties {
		property := &p.properties[i]
		p.showProperty(ctx, ui.Top(&list, row), property)
		if u.Selected(ui.ID(property.Key)) {
			doc = docOf(property)
		}
	}
	u.EndScroll()
	u.Paragraph(ui.Inset(note, 6, 0), doc, ui.Style{Size: 14, Colour: paint.Mist})
	if back {
		ctx.Close(p)
	}
}

// uncover moves the camera, so that what is edited shows in the room beside the panel.
func (p *inspector) uncover(ctx *screen.Context, room geom.Rect) {
	const clearance = 60 // points
	c := &p.editor.camera
	c.frame(ctx, room, p.editor.State().Size)
	if p.whole {
		c.fit()
		return
	}
	at := c.view().Point(p.subject)
	c.pan(c.window.Grow(-clearance * pixelsPerPoint(ctx)).Nearest(at).Sub(at))
}

// Close makes one step of any text that was typed, and puts the camera back.
func (p *inspector) Close(*screen.Context) {
	p.editor.doc.Commit()
	p.editor.camera = p.camera
}

// set is one step of undo.
func (p *inspector) set(key, value string) {
	p.editor.doc.Commit()
	p.editor.doc.Do(p.with(key, value))
}
