package assets

import (
	"reflect"

	"ringout/sim"
)

// kindKey is the key by which a table says which behaviour it is.
const kindKey = "kind"

// behaviours lists what may fill each interface, by the name that files use. A
// new behaviour is a struct in sim, with tagged fields, and one line here.
var behaviours = map[reflect.Type]map[string]reflect.Type{
	reflect.TypeFor[sim.Form](): {
		"box":     reflect.TypeFor[sim.Box](),
		"circle":  reflect.TypeFor[sim.Circle](),
		"capsule": reflect.TypeFor[sim.Capsule](),
	},
	reflect.TypeFor[sim.Pattern](): {
		"single": reflect.TypeFor[sim.Single](),
		"spread": reflect.TypeFor[sim.Spread](),
	},
	reflect.TypeFor[sim.Impact](): {
		"direct":   reflect.TypeFor[sim.Direct](),
		"blast":    reflect.TypeFor[sim.Blast](),
		"grenade":  reflect.TypeFor[sim.TimedBlast](),
		"sticky":   reflect.TypeFor[sim.Sticky](),
		"pierce":   reflect.TypeFor[sim.Pierce](),
		"ricochet": reflect.TypeFor[sim.Ricochet](),
		"gust":     reflect.TypeFor[sim.Gust](),
		"harpoon":  reflect.TypeFor[sim.Harpoon](),
	},
	reflect.TypeFor[sim.Rules](): {
		"points":   reflect.TypeFor[sim.Points](),
		"survival": reflect.TypeFor[sim.Survival](),
		"hill":     reflect.TypeFor[sim.Hill](),
		"ball":     reflect.TypeFor[sim.Ball](),
	},
}

const (
	charactersFolder = "characters"
	weaponsFolder    = "weapons"
	bulletsFolder    = "bullets"
	propsFolder      = "props"
	modesFolder      = "modes"
	mapsFolder       = "maps"
)

// Folders lists the subfolders of a content folder.
func Folders() []string {
	return []string{charactersFolder, weaponsFolder, bulletsFolder, propsFolder, modesFolder, mapsFolder}
}

// references says which folder's assets each type of ID counts.
var references = map[reflect.Type]string{
	reflect.TypeFor[sim.WeaponID]():   weaponsFolder,
	reflect.TypeFor[sim.BulletID]():   bulletsFolder,
	reflect.TypeFor[sim.PropKindID](): propsFolder,
}
