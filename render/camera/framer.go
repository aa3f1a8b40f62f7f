package camera

import (
	"math"

	"ringout/render/geom"
	"ringout/sim"
)

var (
	// oneScreen is the most that one view shows with brawlers still large enough to fight as.
	oneScreen = geom.V(56, 33)
	// stageMargin is the air around the scenery, in a view of all of it.
	stageMargin = geom.V(2, 2)
)

// How far from the floors a brawler's centre gets in a fight: a jump out from a
// side, a fall that an air jump and a ledge grab make good, and a double jump.
const (
	reachBeside = 2.5
	reachBelow  = 2.5
	reachAbove  = 6
)

// deepestRock is how much of what is under the lowest floor is worth showing.
const deepestRock = 6

// minFloorNormal is the least y of the normal of what counts as a floor.
const minFloorNormal = 0.6

// Subject is a living brawler, where it is drawn this frame.
type Subject struct {
	Pos, Vel, Aim geom.Vec
	// Range is how far its guns reach.
	Range float64
	// Stunned is set while it flies where a hit sent it.
	Stunned bool
}

// Framer sets the goals of the cameras on one map.
type Framer struct {
	bounds, scenery, spawns geom.Rect
	// floors holds all that can be stood on, and fight the air within reach of it.
	floors, fight geom.Rect
}

// NewFramer measures a map.
func NewFramer(m *sim.Map) Framer {
	f := Framer{bounds: geom.RectOf(m.Bounds)}
	f.floors = geom.Bound(f.bounds.Centre())
	if len(m.Spawns) > 0 {
		f.floors = geom.Bound(geom.Points(m.Spawns)...)
	}
	f.spawns = f.floors.Move(geom.V(0, 1))
	f.scenery = f.spawns.Grow(1)
	for _, s := range m.Solids {
		f.addShape(geom.Points(s.Outline), s.Radius.Float())
	}
	for _, machine := range m.Machines {
		f.addMachine(machine)
	}
	for _, body := range m.Bodies {
		placed := geom.At(geom.Of(body.Pos), 1).Turn(body.Angle.Radians())
		f.addShape(placed.Points(geom.Points(body.Outline.Points)), body.Outline.Radius.Float())
	}
	f.scenery.Min.Y = max(f.scenery.Min.Y, f.floors.Min.Y-deepestRock)
	f.scenery, f.floors = f.scenery.Within(f.bounds), f.floors.Within(f.bounds)
	f.fight = geom.Rect{
		Min: f.floors.Min.Sub(geom.V(reachBeside, reachBelow)),
		Max: f.floors.Max.Add(geom.V(reachBeside, reachAbove)),
	}
	return f
}

// addShape takes in a counter-clockwise polygon, or a circle.
func (f *Framer) addShape(outline []geom.Vec, radius float64) {
	for i, p := range outline {
		f.scenery = f.scenery.Union(geom.Bound(p).Grow(radius))
		next := outline[(i+1)%len(outline)]
		if radius > 0 {
			f.floors = f.floors.Include(p.Add(geom.V(0, radius)))
		} else if p.Sub(next).Unit().X >= minFloorNormal {
			f.floors = f.floors.Include(p).Include(next)
		}
	}
}

func (f *Framer) addMachine(machine sim.Machine) {
	reach := geom.Of(machine.Half)
	if machine.Spin != 0 {
		reach = geom.V(reach.Len(), reach.Len())
	}
	box := geom.Around(geom.Of(machine.Centre), reach)
	swept := box.Union(box.Move(geom.Of(machine.Travel)))
	f.scenery, f.floors = f.scenery.Union(swept), f.floors.Union(swept)
}

// Arena holds all the scenery, with a little air around it.
func (f *Framer) Arena() geom.Rect { return pad(f.scenery, stageMargin) }

// FitsOneScreen reports whether one shared view serves the map, however its players scatter.
func (f *Framer) FitsOneScreen() bool {
	size := pad(f.floors, padding).Size()
	return size.X <= oneScreen.X && size.Y <= oneScreen.Y
}

// pastSaving reports whether a brawler is on its way down, farther from the floors than jumps reach.
func (f *Framer) pastSaving(s Subject) bool {
	const deepest = 5.5 // under the lowest floor: an air jump, and an arm's length to a ledge
	const glide = 2     // units sideways that cost as much as one down
	aside := math.Abs(s.Pos.X - f.floors.Nearest(s.Pos).X)
	return s.Vel.Y <= 0 && f.floors.Min.Y-s.Pos.Y+max(aside-reachBeside, 0)/glide > deepest
}

func pad(r geom.Rect, by geom.Vec) geom.Rect {
	return geom.Rect{Min: r.Min.Sub(by), Max: r.Max.Add(by)}
}
