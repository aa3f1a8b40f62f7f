package assets

import (
	"slices"

	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// CheckMap warns of what loads but will not play as its author meant, such as a
// pickup in a wall. That takes too long for every Load, so Warnings leaves it out.
func (lib *Library) CheckMap(name string) Problems {
	var found report
	lib.checkPlayable(fold(name), &found, func() {})
	return found.all()
}

// mapChecker tests a finished map's objects against its scenery and the catalog.
type mapChecker struct {
	*sim.Map
	catalog *sim.Catalog
	space   *phys.Space
	found   *report
	pause   func() // is called between short stretches of work
}

func (lib *Library) checkPlayable(name string, found *report, pause func()) {
	if lib.maps[name] == nil {
		return
	}
	b := lib.builder(name)
	statics, err := b.Statics()
	if err != nil {
		found.add(b.file, "%v", err)
		return
	}
	c := &mapChecker{Map: &b.Map, catalog: &lib.Catalog, space: phys.NewSpace(statics, nil), found: found, pause: pause}
	for _, class := range classNames() {
		if check := classes[class].check; check != nil {
			for i, o := range b.objects[class] {
				pause()
				check(c, o, i)
			}
		}
	}
	c.checkSettling(b)
	pause()
	usual, err := sim.Find(lib.Characters, "character", sim.DefaultCharacter)
	if err == nil && !nav.WithinLimits(&b.Map, &lib.Characters[usual]) {
		found.warn(b.file, "the map has more scenery than bots can learn, so they will ignore some of it")
	}
	if err == nil && len(found.errors) == 0 {
		lib.checkReach(b, found, pause)
	}
}

// checkReach warns of the spawn points and pickups that the usual character cannot get to.
func (lib *Library) checkReach(b *mapBuilder, found *report, pause func()) {
	pause()
	setup := sim.Setup{Mode: sim.DefaultMode, Seats: []sim.Seat{{Character: sim.DefaultCharacter}}}
	if len(b.Modes) > 0 && !b.Suits(setup.Mode) {
		setup.Mode = b.Modes[0]
	}
	match, err := sim.New(&sim.Content{Catalog: lib.Catalog, Map: b.Map}, setup)
	if err != nil {
		return // loading has said why
	}
	lost, _ := nav.FindUnreachable(match, 0, pause)
	if len(lost.Spawns) == len(b.Spawns) {
		return // a map with no floor yet has no part to be cut off from
	}
	warn := func(o object, cause string) {
		// One that is inside a wall has been named already.
		if !slices.ContainsFunc(found.warnings, func(p Problem) bool { return p.Place == o.at }) {
			found.warn(o.at, "%s", cause)
		}
	}
	for _, i := range lost.Spawns {
		warn(b.objects[spawnClass][i], "bots find no way between this spawn point and the others")
	}
	for _, i := range lost.Pickups {
		warn(b.objects[pickupClass][i], "bots find no way to this pickup")
	}
}

// probe stands for something small, where only a place matters.
func probe() phys.Shape { return phys.Circle(fixed.One / 10) }

func (c *mapChecker) blocked(shape *phys.Shape, at fixed.Vec) bool {
	return c.space.Overlaps(phys.Placed{Shape: shape, Pos: at, Rot: fixed.V(fixed.One, 0)})
}

// buried reports whether a shape is in scenery however it is nudged. One that only
// sinks up to its centre into a surface is pushed out, and passes.
func (c *mapChecker) buried(shape phys.Shape, at fixed.Vec) bool {
	const margin = fixed.One / 10
	var half fixed.Vec
	for _, p := range shape.Points() {
		half = fixed.V(max(half.X, p.X.Abs()), max(half.Y, p.Y.Abs()))
	}
	nudge := half.Add(fixed.V(shape.Radius+margin, shape.Radius+margin))
	for _, dx := range []fixed.Num{0, -nudge.X, nudge.X} {
		for _, dy := range []fixed.Num{0, -nudge.Y, nudge.Y} {
			if !c.blocked(&shape, at.Add(fixed.V(dx, dy))) {
				return false
			}
		}
	}
	return true
}

// freeShare is the share of an area in which a shape is clear of scenery, sampled on a grid.
func (c *mapChecker) freeShare(shape phys.Shape, area fixed.Rect) fixed.Num {
	const side = 16
	step := area.Size().Over(side)
	first := area.Min.Add(step.Over(2))
	var free fixed.Num
	for i := range fixed.Num(side * side) {
		if !c.blocked(&shape, first.Add(fixed.V(step.X*(i%side), step.Y*(i/side)))) {
			free += fixed.One
		}
	}
	return free / (side * side)
}

// intersect gives the area that two have in common, if there is any.
func intersect(a, b fixed.Rect) (fixed.Rect, bool) {
	common := fixed.Rect{
		Min: fixed.V(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y)),
		Max: fixed.V(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y)),
	}
	return common, common.Min.X < common.Max.X && common.Min.Y < common.Max.Y
}

// checkZone warns of a zone that nothing can get into.
func (c *mapChecker) checkZone(o object, what string) {
	area, inside := intersect(o.area(), c.Bounds)
	if !inside {
		c.found.warn(o.at, "this %s is outside the map", what)
	} else if c.freeShare(probe(), area) == 0 {
		c.found.warn(o.at, "this %s is inside a wall", what)
	}
}
