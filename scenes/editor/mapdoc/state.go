package mapdoc

import (
	"cmp"
	"maps"
	"slices"

	"ringout/assets/tiled"
	"ringout/render/geom"
)

// State is a whole map at one moment. Its methods give a new one, which shares the
// objects that they did not touch; nothing that it points to may be written.
type State struct {
	Size       geom.Vec
	Properties tiled.Properties
	Objects    []*Object // by rising ID

	nextID ID
}

// Equal reports whether two states would be saved alike.
func (s State) Equal(t State) bool {
	return s.Size == t.Size && maps.Equal(s.Properties, t.Properties) &&
		slices.EqualFunc(s.Objects, t.Objects, (*Object).equal)
}

func (s State) index(id ID) (int, bool) {
	return slices.BinarySearchFunc(s.Objects, id, func(o *Object, id ID) int { return cmp.Compare(o.ID, id) })
}

// Object is nil for an ID that the map does not have.
func (s State) Object(id ID) *Object {
	if i, ok := s.index(id); ok {
		return s.Objects[i]
	}
	return nil
}

// Copies gives the objects of some IDs, to be added again.
func (s State) Copies(ids []ID) (objects []Object) {
	for _, id := range slices.Sorted(slices.Values(ids)) {
		if o := s.Object(id); o != nil {
			objects = append(objects, *o)
		}
	}
	return objects
}

// Add puts objects on the map, and gives their new IDs.
func (s State) Add(objects ...Object) (with State, ids []ID) {
	s.Objects = slices.Clone(s.Objects)
	for _, o := range objects {
		o.ID = s.nextID
		s.nextID++
		s.Objects, ids = append(s.Objects, o.finished()), append(ids, o.ID)
	}
	return s, ids
}

// Remove takes objects off the map.
func (s State) Remove(ids ...ID) State {
	s.Objects = slices.DeleteFunc(slices.Clone(s.Objects), func(o *Object) bool { return slices.Contains(ids, o.ID) })
	return s
}

// Change replaces each of some objects with what edit makes of it.
func (s State) Change(ids []ID, edit func(Object) Object) State {
	s.Objects = slices.Clone(s.Objects)
	for _, id := range ids {
		if i, ok := s.index(id); ok {
			s.Objects[i] = edit(*s.Objects[i]).finished()
		}
	}
	return s
}

// With sets a property of the map, or removes it if the value is empty.
func (s State) With(key, value string) State {
	s.Properties = withProperty(s.Properties, key, value)
	return s
}

// Resized keeps the objects where they were about the map's centre.
func (s State) Resized(size geom.Vec) State {
	by := size.Sub(s.Size).Scale(0.5)
	s.Size = size
	return s.Change(s.IDs(), func(o Object) Object { return o.Moved(by) })
}

// IDs lists every object.
func (s State) IDs() (ids []ID) {
	for _, o := range s.Objects {
		ids = append(ids, o.ID)
	}
	return ids
}

// Within lists the objects that lie wholly in an area.
func (s State) Within(area geom.Rect) (ids []ID) {
	for _, o := range s.Objects {
		if area.Has(o.bounds.Min) && area.Has(o.bounds.Max) {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

// Bounds is the box around some objects.
func (s State) Bounds(ids []ID) (box geom.Rect) {
	first := true
	for _, id := range ids {
		if o := s.Object(id); o != nil && first {
			box, first = o.bounds, false
		} else if o != nil {
			box = box.Union(o.bounds)
		}
	}
	return box
}

// Pick is the smallest object within reach of a point, so that none can hide another, or nil.
func (s State) Pick(at geom.Vec, reach float64) (best *Object) {
	for _, o := range s.Objects {
		if o.touches(at, reach) && (best == nil || o.extent() <= best.extent()) {
			best = o
		}
	}
	return best
}

// InGround reports whether a point is inside a solid.
func (s State) InGround(at geom.Vec) bool {
	return slices.ContainsFunc(s.Objects, func(o *Object) bool { return o.Class == SolidClass && o.touches(at, 0) })
}

// FloorUnder is the top of the ground or the platform that is within some way below a point.
func (s State) FloorUnder(at geom.Vec, depth float64) (floor geom.Vec, found bool) {
	const step = 1.0 / 32
	floors := slices.DeleteFunc(slices.Clone(s.Objects), func(o *Object) bool {
		return o.Class != SolidClass && o.Class != PlatformClass || !o.bounds.Grow(depth).Has(at)
	})
	for floor = at; floor.Y <= at.Y+depth; floor.Y += step {
		if slices.ContainsFunc(floors, func(o *Object) bool { return o.touches(floor.Add(geom.V(0, step/2)), 0) }) {
			return floor, true
		}
	}
	return at, false
}

// Mirrored gives copies of objects on the other side of the map's centre line. One that
// is its own mirror image has none.
func (s State) Mirrored(objects []Object) (twins []Object) {
	for _, o := range objects {
		if box := o.finished().bounds; !near(box.Centre().X, s.Size.X/2) {
			twins = append(twins, o.Flipped(s.Size.X/2))
		}
	}
	return twins
}

func near(a, b float64) bool { return max(a-b, b-a) < 0.01 }

func withProperty(all tiled.Properties, key, value string) tiled.Properties {
	with := tiled.Properties{}
	maps.Copy(with, all)
	with[key] = value
	if value == "" {
		delete(with, key)
	}
	return with
}
