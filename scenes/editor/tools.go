package editor

import (
	"slices"

	"ringout/assets"
	"ringout/assets/tiled"
	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// tool is what a press on the map does.
type tool struct {
	name, hint string
	icon       ui.Icon
	// A tool that draws has a class, a shape and the properties that it starts with.
	class      string
	shape      shaper
	properties tiled.Properties
	// Any other has its own gesture.
	gesture func(*Editor, *screen.Context, *gesture)
}

// shaper makes the objects of a stroke.
type shaper func(class string, on mapdoc.State, s stroke) []mapdoc.Object

const (
	selectTool = 0
	firstTool  = "Island"
)

type props = tiled.Properties

// presets are in the toolbar's order, which is cut where the screen ends.
func presets() []tool {
	const solid = mapdoc.SolidClass
	slab := box(4, 1)
	return []tool{
		{"Select", "Press to select, and drag to move. Drag around many things.", selectIcon, "", nil, nil,
			beginSelecting},
		{"Erase", "Press on what should go.", eraseIcon, "", nil, nil, beginErasing},
		{"Island", "Drag to draw an island, then press Play.", islandIcon, solid, island, nil, nil},
		{"Platform", "Drag sideways. Brawlers jump up through it.", platformIcon, "platform", plank, nil, nil},
		{"Bridge", "Drag from one edge of a gap to the other.", bridgeIcon, "body", bridge, nil, nil},
		{"Spawn", "Press where a brawler starts.", spawnIcon, "spawn", feet, nil, nil},
		{"Pickup", "Press where a weapon waits.", pickupIcon, "pickup", dot(1), nil, nil},
		{"Freehand", "Draw round the shape of the ground.", freehandIcon, solid, freehand, nil, nil},
		{"Block", "Drag to draw a wall or a floor.", blockIcon, solid, box(4, 2), nil, nil},
		{"Crate", "Drag to draw something that falls.", crateIcon, "body", box(2, 2), props{"look": "wood"}, nil},
		{"Lava", "Drag a pool that burns.", lavaIcon, "hazard", box(6, 2), nil, nil},
		{"Spring", "Drag a pad that throws what lands on it.", springIcon, solid, box(2, 0.5),
			props{"spring": "30"}, nil},
		{"Mover", "Drag to draw a lift.", moverIcon, "mover", slab,
			props{"dx": "6", "seconds": "3"}, nil},
		{"Rope", "Drag from a crate to what it hangs from.", ropeIcon, "rope", line, nil, nil},
		{"Hinge", "Press on a crate, or where two meet.", hingeIcon, "hinge", pin, nil, nil},
		{"Weld", "Press where two crates meet, to join them.", weldIcon, "weld", pin, nil, nil},
		{"Boulder", "Drag to draw round ground.", boulderIcon, solid, circle, nil, nil},
		{"Wheel", "Drag to draw something that rolls.", wheelIcon, "body", circle, nil, nil},
		{"Rotor", "Drag a beam that turns.", rotorIcon, "rotor", box(8, 1), props{"speed": "40"}, nil},
		{"Ice", "Drag to draw slippery ground.", iceIcon, solid, slab, props{"friction": "0.05"}, nil},
		{"Belt", "Drag a floor that carries.", beltIcon, solid, slab, props{"belt": "4"}, nil},
		{"Breakable", "Drag a wall that can be shot away.", breakableIcon, solid, box(1, 3),
			props{"health": "60"}, nil},
		{"Crumbly", "Drag a floor that gives way, and grows back.", crumblyIcon, solid, box(2, 1),
			props{"crumble": "0.5", "regrow": "3"}, nil},
		{"Water", "Drag a pool to swim in.", waterIcon, "hazard", box(6, 3),
			props{"kind": "water", "damage": "0"}, nil},
		{"Spikes", "Drag along a floor or a wall.", spikesIcon, "hazard", box(3, 0.5), props{"kind": "spikes"}, nil},
		{"Prop", "Press where a prop stands. Its settings say which.", propIcon, "prop", dot(1), nil, nil},
		{"Drop zone", "Drag the area in which props appear.", dropIcon, "props", box(8, 3), nil, nil},
		{"Hill", "Drag an area to be king of. Play then tries it.", hillIcon, "hill", box(5, 3), nil, nil},
		{"Goal", "Drag a goal or a flag's base. A map needs two.", goalIcon, "goal", box(3, 4), nil, nil},
		{"Ball", "Press where the ball is served.", ballIcon, "ball", dot(1), nil, nil},
	}
}

// toolsFor is the presets, and a plain tool for any class that has none.
func toolsFor(classes []assets.Class) []tool {
	tools := presets()
	for _, class := range classes {
		if !slices.ContainsFunc(tools, func(t tool) bool { return t.class == class.Name }) {
			tools = append(tools, plainTool(class))
		}
		for i := range tools {
			if tools[i].class == class.Name {
				tools[i].properties = withRequired(tools[i].properties, class.Properties)
			}
		}
	}
	return tools
}

func plainTool(class assets.Class) tool {
	shapes := map[tiled.Shape]shaper{
		tiled.Dot: pin, tiled.Rectangle: box(2, 2), tiled.Ellipse: circle,
		tiled.Polygon: freehand, tiled.Polyline: line,
	}
	return tool{
		name: capitalised(class.Name), hint: "Press or drag to place it.", icon: ui.Plus,
		class: class.Name, shape: shapes[class.Shapes[0]],
	}
}

// withRequired adds a value for each property that the loader would miss.
func withRequired(given props, all []assets.Property) props {
	if given == nil {
		given = props{}
	}
	for _, p := range all {
		switch {
		case !p.Required || given[p.Key] != "":
		case len(p.Choices) > 0:
			given[p.Key] = p.Choices[0]
		default:
			given[p.Key] = mapdoc.FormatNumber(geom.Clamp(1, p.Least, p.Most))
		}
	}
	return given
}

func (t *tool) begin(e *Editor, ctx *screen.Context, g *gesture) {
	if o := e.gripAt(g.from, e.reach(ctx)); o != nil {
		e.beginGripping(o, g)
	} else if t.gesture != nil {
		t.gesture(e, ctx, g)
	} else {
		e.beginDrawing(t, g)
		e.options.follow(ctx.Library, e.builder.draft.Map, t.class)
	}
}

func (t *tool) make(on mapdoc.State, s stroke) []mapdoc.Object {
	objects := t.shape(t.class, on, s)
	for i := range objects {
		for key, value := range t.properties {
			objects[i] = objects[i].With(key, value)
		}
	}
	return objects
}
