package mapdoc

import (
	"slices"
	"strconv"

	"ringout/assets/tiled"
	"ringout/render/geom"
)

// gripOffset keeps a grip clear of its object's corners.
const gripOffset = 0.75

// number is zero for a property that is unset, or is not one.
func (o *Object) number(key string) float64 {
	if n, err := strconv.ParseFloat(o.Properties[key], 64); err == nil && max(n, -n) < farthest {
		return n
	}
	return 0
}

func (o *Object) canRise() bool {
	return o.Class == HazardClass && o.Shape == tiled.Rectangle && o.Rotation == 0 && o.Properties["kind"] != "spikes"
}

func (o *Object) readTravel() geom.Vec {
	switch o.Class {
	case MoverClass:
		return geom.V(o.number("dx"), -o.number("dy"))
	case HazardClass:
		return geom.V(0, -o.number("rise"))
	}
	return geom.Vec{}
}

// Travel is how far a mover goes, or a hazard's top rises.
func (o *Object) Travel() geom.Vec { return o.travel }

// Grip is the handle that some objects have beside their corners. It sets where a mover
// goes or how far a pool rises, or it stretches a polygon as a whole.
func (o *Object) Grip() (at geom.Vec, ok bool) {
	switch {
	case o.Class == MoverClass:
		return o.bounds.Centre().Add(o.travel), true
	case o.canRise():
		return o.bounds.At(0.5, 0).Add(o.travel).Sub(geom.V(0, gripOffset)), true
	}
	return o.bounds.Max.Add(geom.V(gripOffset, gripOffset)), o.Stretches()
}

// Stretches reports whether that is what its Grip does.
func (o *Object) Stretches() bool { return o.Shape == tiled.Polygon && o.Class != MoverClass }

// Gripped is an object of a State, with its Grip moved some way.
func (o Object) Gripped(by geom.Vec) Object {
	travel := o.travel.Add(by)
	switch {
	case o.Class == MoverClass:
		return o.With("dx", FormatNumber(hundredths(travel.X))).With("dy", FormatNumber(hundredths(-travel.Y)))
	case o.canRise():
		return o.With("rise", FormatNumber(hundredths(max(-travel.Y, 0))))
	}
	from, size := o.bounds.Min, o.bounds.Size()
	scale := func(side, more float64) float64 { return max(side+more, MinSide) / max(side, MinSide) }
	corners := slices.Clone(o.outline)
	for i, p := range corners {
		corners[i] = from.Add(geom.V((p.X-from.X)*scale(size.X, by.X), (p.Y-from.Y)*scale(size.Y, by.Y)))
	}
	stretched := Path(o.Class, o.Shape, corners...)
	o.At, o.Points, o.Rotation = stretched.At, stretched.Points, 0
	return o
}
