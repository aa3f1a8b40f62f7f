package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// CloudSpec keeps those who are out in play: each steers a cloud that drops props.
type CloudSpec struct {
	Props []PropKindID `toml:"props" default:"[]" range:"0,64" doc:"What the cloud of a player who is out drops; empty for no clouds"`
	Every Ticks        `toml:"every" default:"4" range:"0.25,600" doc:"Time that a cloud takes to make a prop; longer in proportion with more than three clouds"`
	Hold  Ticks        `toml:"hold" default:"2" range:"0,600" doc:"How long it holds a finished prop for a button, before it lets go by itself"`
	Speed fixed.Num    `toml:"speed" default:"9" range:"0,100" unit:"units/s" doc:"Its top speed"`
	Throw fixed.Num    `toml:"throw" default:"8" range:"0,100" unit:"units/s" doc:"Downward speed that a prop starts with"`
}

// Cloud is what a player who is out steers. They choose its x; it finds its own height.
type Cloud struct {
	Pos   fixed.Vec
	Vel   fixed.Num // sideways
	Since Tick      // when it began to make its prop
	Ready Timer     // running until that is finished
	Prop  PropKindID
	Up    bool    // it is in the arena
	Spare [5]byte // in place of padding
}

// CloudView is a player's cloud, if it is Up.
type CloudView struct {
	Pos  fixed.Vec
	Made fixed.Num // fraction of its prop; at 1 that can be dropped
	Prop PropKindID
	Up   bool
}

// CloudHang is how far below a cloud's centre its prop hangs.
const CloudHang = 5 * fixed.One / 4

const (
	cloudHover    = 6 * fixed.One // above the nearest rival, unless there is a ceiling
	leastHover    = 5 * fixed.Half
	cloudHeadroom = fixed.One     // kept under a ceiling
	cloudRoam     = 3 * fixed.One // how far it may stray past the spawn points and the living
	// Each tick a cloud gains these fractions of the speed, the height and the place that it lacks.
	cloudSteering, cloudClimb, cloudReturn = 8, 30, 10
	// usualClouds is how many may be up before each works more slowly.
	usualClouds = 3

	dropButtons = Fire | Jump | Dash | Grenade | Down
)

// steerClouds gives a cloud to each player who is out, and plays it.
func steerClouds(f *Frame) {
	if len(f.mode.Clouds.Props) == 0 {
		return
	}
	roam := roamingArea(f)
	for i := range f.seated() {
		a, c := &f.actors[i], &f.Clouds[i]
		switch {
		case a.player.Status != Out:
			*c = Cloud{}
		case !c.Up:
			x := a.body.Pos.X.Clamp(roam.Min.X, roam.Max.X)
			*c = Cloud{Pos: fixed.V(x, roam.Max.Y), Up: true}
			c.Pos.Y = hoverHeight(f, a, c)
			loadCloud(f, c)
		default:
			flyCloud(f, a, c, roam)
			dropFromCloud(f, a, c)
		}
	}
}

// roamingArea keeps clouds near the fight, and so in every camera's view.
func roamingArea(f *Frame) fixed.Rect {
	area, bounds := f.spawnArea, f.Bounds(f.World)
	for _, a := range f.living {
		area.Min.X, area.Max.X = min(area.Min.X, a.body.Pos.X), max(area.Max.X, a.body.Pos.X)
	}
	area.Min.X, area.Max.X = max(area.Min.X-cloudRoam, bounds.Min.X), min(area.Max.X+cloudRoam, bounds.Max.X)
	return area
}

func flyCloud(f *Frame, a *actor, c *Cloud, roam fixed.Rect) {
	wanted := f.mode.Clouds.Speed.Mul(fixed.Ratio(a.move, FullMove))
	c.Vel += (wanted - c.Vel) / cloudSteering
	c.Pos.X += PerTick(c.Vel)
	c.Pos.X += (c.Pos.X.Clamp(roam.Min.X, roam.Max.X) - c.Pos.X) / cloudReturn
	c.Pos.Y += (hoverHeight(f, a, c) - c.Pos.Y) / cloudClimb
}

// hoverHeight is above the nearest rival and below their ceiling, so that a cloud is of use on any map.
func hoverHeight(f *Frame, a *actor, c *Cloud) fixed.Num {
	var nearest *actor
	across := func(other *actor) fixed.Num { return (other.body.Pos.X - c.Pos.X).Abs() }
	for _, other := range f.living {
		if other.alive() && !a.side.Has(other.id) && (nearest == nil || across(other) < across(nearest)) {
			nearest = other
		}
	}
	if nearest == nil {
		return c.Pos.Y
	}
	from, hover := nearest.body.Pos, cloudHover
	if ceiling, ok := f.solver.Cast(from, from.Add(fixed.Vec{Y: hover}), phys.Filter{NoBodies: true}); ok {
		hover = max(ceiling.Point.Y-from.Y-cloudHeadroom, leastHover)
	}
	return min(from.Y+hover, worldEdge)
}

func loadCloud(f *Frame, c *Cloud) {
	spec := &f.mode.Clouds
	var clouds Ticks
	for i := range f.seated() {
		if f.Players[i].Status == Out {
			clouds++
		}
	}
	c.Prop = spec.Props[f.Rand.Below(len(spec.Props))]
	c.Since, c.Ready = f.Tick, f.Tick.After(spec.Every*max(clouds, usualClouds)/usualClouds)
}

// dropFromCloud lets a finished prop go, once there is room for it. What it does is the player's doing.
func dropFromCloud(f *Frame, a *actor, c *Cloud) {
	spec := &f.mode.Clouds
	holding := Tick(c.Ready).After(spec.Hold).Running(f.Tick) && !a.pressed.Has(dropButtons)
	if c.Ready.Running(f.Tick) || holding {
		return
	}
	at, slot := c.Pos.Sub(fixed.Vec{Y: CloudHang}), freePropSlot(f)
	if slot == Scenery || f.solver.Overlaps(f.propAt(c.Prop, at)) {
		return
	}
	addProp(f, slot, c.Prop, at)
	f.Bodies[slot].Vel.Y = -spec.Throw
	prop := f.Prop(slot)
	prop.send(f.credit(Cause{By: a.id, DamageType: ByProp}))
	f.EmitFor(a.id, Event{Type: Dropped, Pos: at})
	loadCloud(f, c)
}

func (c *Cloud) view(now Tick) CloudView {
	if !c.Up {
		return CloudView{}
	}
	made := fixed.One - c.Ready.share(now, Ticks(Tick(c.Ready)-c.Since))
	return CloudView{Pos: c.Pos, Made: made, Prop: c.Prop, Up: true}
}

func (s *Sim) validCloud(c *Cloud, now Tick) bool {
	return !c.Up || int(c.Prop) < len(s.content.Props) && c.Pos.Within(farthest) &&
		fixed.Between(c.Vel, -worldEdge, worldEdge) && fixed.Between(c.Since, 0, min(now, Tick(c.Ready)))
}
