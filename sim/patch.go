package sim

import (
	"cmp"
	"fmt"
	"slices"

	"ringout/sim/fixed"
)

// The most patches in one match.
const (
	MaxPerks    = 64 // on one seat, repeats included
	MaxVariants = 32
)

// Patch is a perk or a variant: a few edits to the content's own fields. New
// applies them before the match, so Step knows none of them by name. A perk
// edits one seat's copy of the catalog, and a variant everyone's.
type Patch struct {
	Asset
	Icon  string `toml:"icon" default:"star" choices:"star,bounce,twins,spring,fan,homing,pierce,pop,rapid,drum,punch,blast,cluster,sticky,pouch,heart,mend,anvil,boot,jet,wings,bolt,fist,quake,sword,moon,barrel,rocket,ice,giant,tiny,skull,turbo,ball,hammer,scope,grenade,rain,recoil" doc:"Which built-in picture it has"`
	Limit int32  `toml:"limit" default:"3" range:"1,64" doc:"How often one player is offered a perk that they keep taking"`
	Edits []Edit `toml:"-"`
}

// Subject is what an Edit changes.
type Subject uint8

// The subjects. A perk has only those up to OnGrenade.
const (
	OnCharacter Subject = iota
	OnWeapons
	OnBullets // every kind but the grenade
	OnGrenade // the bullet that is thrown
	OnMode
	OnProps
	OnSurfaces // the Material of all the map's solids, machines and bodies
)

// Operation is how an Edit changes a field.
type Operation uint8

// The operations, in the order in which a stack of patches does them.
const (
	Set Operation = iota
	// AddPart puts a part around the one that is there if it can hold one, and
	// otherwise in place of the default, so that no weapon loses what makes it special.
	AddPart
	Add // to a number, a vector or a list
	Multiply
)

// Edit changes one field of every asset of its subject that has it.
type Edit struct {
	Subject   Subject
	Operation Operation
	Path      []string // the keys of the field, as files give them
	// Holder is the Go type that has the field, which tells apart the kinds of a part.
	Holder string

	Value       any       // of the field's own type, for all but Multiply
	Factor      fixed.Num // for Multiply
	Least, Most int64     // the field's range, in its type's raw unit; for a list, its length
	Default     string    // for AddPart: the Go type of the part that may be replaced
}

// Suits reports whether the patch can make a difference in a mode.
func (p *Patch) Suits(mode *Mode) bool {
	return slices.ContainsFunc(p.Edits, func(e Edit) bool { return e.matters(mode) })
}

func (e *Edit) matters(mode *Mode) bool {
	own := func(key string) bool { return e.Subject == OnCharacter && e.Path[0] == key }
	switch {
	case e.Subject == OnWeapons || e.Subject == OnBullets:
		return mode.Guns
	case e.Subject == OnGrenade || own("grenade"):
		return mode.HasGrenades()
	case own("weapons"):
		return mode.Guns && len(mode.Weapons) == 0
	case own("dash") || own("pound"):
		return mode.Dash
	}
	return true
}

// Patched is the content under a seat's perks and then a match's variants, which
// thus have the last word. IDs mean what they did, and the receiver is not changed.
func (c *Content) Patched(perks, variants []string) (*Content, error) {
	c = cmp.Or(c.unpatched, c)
	if len(perks) > MaxPerks || len(variants) > MaxVariants {
		return nil, fmt.Errorf("a match has at most %d variants, and a player %d perks", MaxVariants, MaxPerks)
	}
	own, err := findPatches(c.Perks, "perk", perks)
	if err != nil {
		return nil, err
	}
	shared, err := findPatches(c.Variants, "variant", variants)
	if err != nil {
		return nil, err
	}
	if len(own)+len(shared) == 0 {
		return c, nil
	}
	patched := *c
	patched.unpatched = c
	patched.apply(append(editsOf(own), editsOf(slices.Compact(shared))...))
	return &patched, nil
}

// findPatches gives them in the catalog's order, so that the order of picking decides nothing.
func findPatches(known []Patch, what string, names []string) ([]*Patch, error) {
	indexes := make([]int, len(names))
	for n, name := range names {
		var err error
		if indexes[n], err = Find(known, what, name); err != nil {
			return nil, err
		}
	}
	slices.Sort(indexes)
	patches := make([]*Patch, len(indexes))
	for n, i := range indexes {
		patches[n] = &known[i]
	}
	return patches, nil
}

func editsOf(stack []*Patch) []Edit {
	var edits []Edit
	for _, p := range stack {
		edits = append(edits, p.Edits...)
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Operation, b.Operation) })
	return edits
}

// apply edits copies of the content's lists.
func (c *Content) apply(edits []Edit) {
	c.Characters = edited(c.Characters, edits, OnCharacter)
	c.Weapons = edited(c.Weapons, edits, OnWeapons)
	c.Modes = edited(c.Modes, edits, OnMode)
	c.Props = edited(c.Props, edits, OnProps)
	c.Map.editSurfaces(edits)
	c.Bullets = slices.Clone(c.Bullets)
	for i := range c.Bullets {
		id := BulletID(i)
		thrown := slices.ContainsFunc(c.Characters, func(ch Character) bool { return ch.Grenade.Bullet == id })
		fired := !thrown || slices.ContainsFunc(c.Weapons, func(w Weapon) bool { return w.Bullet == id })
		for _, e := range edits {
			if e.Subject == OnGrenade && thrown || e.Subject == OnBullets && fired {
				e.applyTo(&c.Bullets[i])
			}
		}
	}
}

// editSurfaces edits copies of the map's lists.
func (m *Map) editSurfaces(edits []Edit) {
	if !slices.ContainsFunc(edits, func(e Edit) bool { return e.Subject == OnSurfaces }) {
		return
	}
	change := func(s *Surface) { s.SetMaterial(edited([]Material{s.Material()}, edits, OnSurfaces)[0]) }
	m.Solids, m.Machines, m.Bodies = slices.Clone(m.Solids), slices.Clone(m.Machines), slices.Clone(m.Bodies)
	for i := range m.Solids {
		change(&m.Solids[i].Surface)
	}
	for i := range m.Machines {
		change(&m.Machines[i].Surface)
	}
	for i := range m.Bodies {
		change(&m.Bodies[i].Surface)
	}
}

func edited[T any](assets []T, edits []Edit, subject Subject) []T {
	assets = slices.Clone(assets)
	for _, e := range edits {
		if e.Subject != subject {
			continue
		}
		for i := range assets {
			e.applyTo(&assets[i])
		}
	}
	return assets
}
