package sim_test

import (
	"fmt"
	"strings"
	"testing/fstest"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
)

// built replaces the scenery with objects drawn as in Tiled. Their properties are "name=value".
func built(objects ...string) option {
	text := `<map width="120" height="80" tilewidth="1" tileheight="1"><objectgroup>` +
		strings.Join(objects, "\n") + pin("spawn", 0, 39) + `</objectgroup></map>`
	lib, err := assets.LoadAloneFS(frozen.Files(), fstest.MapFS{"maps/built.tmx": {Data: []byte(text)}})
	if err != nil {
		panic(err)
	}
	m := &lib.Maps()[find(lib.Maps(), "built")]
	return func(p *plan) {
		p.Map.Solids, p.Map.Machines = m.Solids, m.Machines
		p.Map.Bodies, p.Map.Joints, p.Map.Hazards = m.Bodies, m.Joints, m.Hazards
	}
}

func object(class string, x, y float64, size, shape string, properties []string) string {
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		shape += fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
	}
	return fmt.Sprintf(`<object type=%q x="%g" y="%g" %s>%s</object>`, class, x+60, 40-y, size, shape)
}

func box(class string, x0, y0, x1, y1 float64, properties ...string) string {
	return object(class, x0, y1, fmt.Sprintf(`width="%g" height="%g"`, x1-x0, y1-y0), "", properties)
}

func disc(class string, x, y, radius float64, properties ...string) string {
	size := fmt.Sprintf(`width="%g" height="%[1]g"`, 2*radius)
	return object(class, x-radius, y+radius, size, "<ellipse/>", properties)
}

func pin(class string, x, y float64, properties ...string) string {
	return object(class, x, y, "", "<point/>", properties)
}

func rope(x0, y0, x1, y1 float64, properties ...string) string {
	return object("rope", x0, y0, "", fmt.Sprintf(`<polyline points="0,0 %g,%g"/>`, x1-x0, y0-y1), properties)
}

// ground is a solid whose top is at y = 0.
func ground(x0, x1 float64, properties ...string) string {
	return box("solid", x0, -1, x1, 0, properties...)
}

// bridge is planks a unit long from x on, with their tops at y = 0, hinged to each other and to the world.
func bridge(x float64, planks int, properties ...string) string {
	text := pin("hinge", x, -0.125)
	for range planks {
		text += box("body", x, -0.25, x+1, 0, properties...) + pin("hinge", x+1, -0.125)
		x++
	}
	return text
}

func unshielded(p *plan) { p.rules().Shield = 0 }

// body is where one of the map's bodies is on a tick.
func (m *match) body(tick sim.Tick, i int) (x, y float64) {
	pos := m.views[tick].Bodies[i].Pos
	return pos.X.Float(), pos.Y.Float()
}

func (m *match) lastBody(i int) (x, y float64) { return m.body(m.last().Tick, i) }

func tilt(a fixed.Angle) float64 { return float64(a) * 90 / float64(fixed.QuarterTurn) }

// wantDeath checks that the first death of a type is the second player's, and whose doing.
func (m *match) wantDeath(kind sim.EventType, by sim.PlayerID) timedEvent {
	m.t.Helper()
	const victim = 1
	deaths := m.events(kind)
	if len(deaths) == 0 || deaths[0].Player != victim || deaths[0].Other != by {
		m.t.Fatalf("%v events: %+v; want the first of %d by %d", kind, deaths, victim, by)
	}
	return deaths[0]
}
