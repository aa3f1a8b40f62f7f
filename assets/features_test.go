package assets_test

import (
	"fmt"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/fixed"
)

// drawn is an object in pixels, ten to a unit. Its properties are "name=value".
func drawn(class string, x, y float64, size, shape string, properties ...string) string {
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		shape += fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
	}
	return fmt.Sprintf(`<object id="7" type=%q x="%g" y="%g" %s>%s</object>`, class, x, y, size, shape)
}

func slab(class string, x, y, width, height float64, properties ...string) string {
	return drawn(class, x, y, fmt.Sprintf(`width="%g" height="%g"`, width, height), "", properties...)
}

func dot(class string, x, y float64, properties ...string) string {
	return drawn(class, x, y, "", "<point/>", properties...)
}

func line(class, shape string, x, y float64, points string, properties ...string) string {
	return drawn(class, x, y, "", fmt.Sprintf(`<%s points=%q/>`, shape, points), properties...)
}

func chain(links int) (text string) {
	for i := range links {
		text += slab("body", float64(10*i), 100, 10, 3) + dot("hinge", float64(10*i), 101)
	}
	return text
}

func TestBodiesAndJointsThatCannotWorkAreNamed(t *testing.T) {
	block := slab("body", 100, 100, 10, 10)
	for want, objects := range map[string]string{
		"it is 41.0 units across; a body may be 40":     slab("body", 0, 100, 410, 10),
		"it reaches 21.2132 units from its centre":      slab("body", 0, 0, 300, 300),
		"it is thinner than 0.2 units":                  slab("body", 0, 100, 10, 1),
		"its mass is 0.01":                              slab("body", 0, 100, 10, 10, "mass=0.01"),
		"a body must be convex":                         line("body", "polygon", 50, 50, "0,0 20,0 20,20 10,5 0,20"),
		"only circles are supported":                    drawn("body", 50, 50, `width="10" height="20"`, "<ellipse/>"),
		"more than 256 of the class body":               strings.Repeat(block, 257),
		"there is no body under it":                     block + dot("hinge", 120, 100),
		"there are 3 bodies under it":                   block + block + block + dot("weld", 105, 105),
		"neither end is over a body":                    block + line("rope", "polyline", 10, 10, "0,0 0,30"),
		"this rope has no length":                       block + line("rope", "polyline", 105, 105, ""),
		"this rope cannot hold: it ties a body to":      block + line("rope", "polyline", 101, 101, "0,0 5,5"),
		"this rope cannot hold: a rope is at most 100":  block + line("rope", "polyline", 105, 105, "0,0 0,-1100"),
		"this hinge cannot hold: it is one of the join": chain(33),
		"which is more than 20 times as much": block + slab("body", 110, 100, 10, 10, "mass=90") +
			dot("hinge", 110, 105),
		"more than 256 hinges, welds and ropes": block +
			strings.Repeat(dot("hinge", 105, 105)+dot("weld", 105, 105), 129),
		"more than 512 objects have health":  strings.Repeat(slab("solid", 0, 100, 10, 10, "health=1"), 513),
		"only an upright rectangle can rise": line("hazard", "polygon", 50, 50, "0,0 20,0 20,20", "rise=1"),
		"what hangs from a rotor or a mover cannot": slab("mover", 90, 90, 30, 30, "dx=1", "seconds=1") +
			slab("body", 100, 100, 10, 10, "regrow=1") + dot("hinge", 105, 105),
	} {
		if got := arena(objects).problems(t); !strings.Contains(got, want) || !strings.Contains(got, "object 7") ||
			strings.Contains(got, "\n") {
			t.Errorf("problems:\n%.400s\nwant one, of object 7, with: %s", got, want)
		}
	}
}

func TestCheckWarnsOfWhatFallsApartOrIsBuried(t *testing.T) {
	beam := slab("body", 100, 100, 60, 4)
	for want, objects := range map[string]string{
		"this weld breaks under the map's own weight": beam + dot("weld", 101, 102, "strength=50"),
		"this body is inside a wall":                  beam + slab("solid", 90, 90, 90, 30),
		"this body is outside the map":                slab("body", -50, 100, 10, 10),
		"":                                            beam + dot("weld", 101, 102),
	} {
		found := arena(objects).load(t).CheckMap("test")
		if (len(found) == 0) != (want == "") || len(found) > 0 && !strings.Contains(found[0].String(), want) {
			t.Errorf("warnings = %v, want %q", []assets.Problem(found), want)
		}
	}
}

func TestARopeReadsAlikeFromBothFormatsAndFromABundle(t *testing.T) {
	const tmj = `{"width":40,"height":20,"tilewidth":10,"tileheight":10,"layers":[{"type":"objectgroup","objects":[
{"id":7,"type":"body","x":100,"y":100,"width":10,"height":10},
{"id":8,"type":"Rope","x":105,"y":25,"polyline":[{"x":0,"y":0},{"x":30,"y":40},{"x":0,"y":80}]},
{"id":99,"type":"spawn","x":200,"y":20,"point":true}]}]}`
	xml := arena(slab("body", 100, 100, 10, 10)+line("rope", "polyline", 105, 25, "0,0 30,40 0,80")).content(t, "test")
	carried, err := assets.Unpack(xml.Sources)
	if err != nil {
		t.Fatal(err)
	}
	for _, content := range []*sim.Content{xml, carried, files{"maps/test.tmj": tmj}.content(t, "test")} {
		rope := content.Map.Joints[0]
		if rope.Length != 10*fixed.One || rope.Ends[0] != (sim.JointEnd{At: vec(-9.5, 7.5)}) ||
			rope.Ends[1].Of.Kind != sim.BodyFeature {
			t.Errorf("rope = %+v", rope)
		}
	}
}

// junk draws objects at random, with their properties mostly at the ends of their ranges.
type junk struct{ fixed.Rand }

func (j *junk) oneOf(values ...float64) float64 { return values[j.Below(len(values))] }

func (j *junk) some(properties map[string][]float64, keys ...string) (set []string) {
	for _, key := range keys {
		if j.Below(3) == 0 {
			set = append(set, fmt.Sprintf("%s=%g", key, j.oneOf(properties[key]...)))
		}
	}
	return set
}

var junkValues = map[string][]float64{
	"friction": {0, 10}, "belt": {-100, 100}, "spring": {1, 100}, "damage": {1, 100000}, "health": {0.01, 50, 100000},
	"crumble": {0.02, 1}, "regrow": {0.02, 2}, "mass": {0.1, 0.5, 10, 200}, "drag": {30}, "float": {0, 8},
	"sinks": {0.02, 3600}, "strength": {0.01, 1000000}, "rise": {1, 400}, "seconds": {0.1, 3600},
}

func (j *junk) object(at func() (x, y float64)) string {
	x, y := at()
	surface := j.some(junkValues, "friction", "belt", "spring", "damage", "health", "crumble", "regrow")
	body := append(j.some(junkValues, "mass", "drag", "float", "sinks"), surface...)
	width, height := j.oneOf(2.1, 10, 60, 280, 395), j.oneOf(2.1, 10, 40, 280)
	switch j.Below(12) {
	case 0:
		return slab("solid", x-width, y, 4*width, height, surface...)
	case 1:
		return slab("platform", x, y, width, 3, surface...)
	case 2:
		return slab("rotor", x-20, y-2, 40, 4, append(surface, "speed=1440")...)
	case 3:
		kind := "kind=" + []string{"lava", "water", "spikes"}[j.Below(3)]
		return slab("hazard", x-2000, y, 4000, 3000, append(j.some(junkValues, "rise", "seconds"), kind, "damage=1")...)
	case 4:
		return drawn("body", x-width/2, y-width/2, fmt.Sprintf(`width="%g" height="%[1]g"`, width),
			"<ellipse/>", body...)
	case 5:
		return line("body", "polygon", x, y, fmt.Sprintf("-3,-3 %g,0 0,%g", width, height), body...)
	case 6, 7:
		return dot([]string{"hinge", "weld"}[j.Below(2)], x, y, j.some(junkValues, "strength")...)
	case 8, 9:
		toX, toY := at()
		bend := fmt.Sprintf("0,0 0,%g %g,%g", j.oneOf(0, -450), toX-x, toY-y)
		return line("rope", "polyline", x, y, bend, j.some(junkValues, "strength", "health")...)
	}
	return slab("body", x-1, y-1, width, height, body...)
}

// Run it with -tags fixedcheck to catch an overflow too.
func TestWhateverMapLoadsCanBePlayed(t *testing.T) {
	for round := range roundsToPlay() {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			j := junk{fixed.NewRand(uint64(round))}
			// At the corner of the largest map, where numbers are greatest.
			at := func() (x, y float64) { return 9500 + 50*float64(j.Below(6)), 9500 + 50*float64(j.Below(6)) }
			folder := func(objects string) files {
				const head = `<map width="1000" height="1000" tilewidth="10" tileheight="10"><objectgroup>`
				return files{"maps/junk.tmx": head +
					slab("solid", 9000, 9950, 1000, 50) + dot("spawn", 9600, 9400) + objects + `</objectgroup></map>`}
			}
			var objects string
			for range 40 {
				more := objects + j.object(at)
				if _, err := folder(more).try(); err == nil {
					objects = more
				}
			}
			content := folder(objects).content(t, "junk")
			play(t, content, sim.DefaultMode, 300)
		})
	}
}
