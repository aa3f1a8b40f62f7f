package assets

import (
	"reflect"

	"ringout/sim"
)

const (
	charactersFolder = "characters"
	weaponsFolder    = "weapons"
	bulletsFolder    = "bullets"
	propsFolder      = "props"
	modesFolder      = "modes"
	perksFolder      = "perks"
	variantsFolder   = "variants"
	hatsFolder       = "hats"
	themesFolder     = "themes"
	mapsFolder       = "maps"
)

// Folders lists the subfolders of a content folder.
func Folders() []string { return append(assetFolders(), mapsFolder, trialsFolder) }

func assetFolders() []string {
	return []string{
		charactersFolder, weaponsFolder, bulletsFolder, propsFolder, modesFolder, perksFolder, variantsFolder,
		hatsFolder, themesFolder,
	}
}

func extensionsOf(folder string) []string {
	if folder == mapsFolder || folder == trialMapsFolder {
		return []string{".tmx", ".tmj"}
	}
	return []string{".toml"}
}

// idFolders says which folder's assets each type of ID counts.
var idFolders = map[reflect.Type]string{
	reflect.TypeFor[sim.WeaponID]():   weaponsFolder,
	reflect.TypeFor[sim.BulletID]():   bulletsFolder,
	reflect.TypeFor[sim.PropKindID](): propsFolder,
}

// The extensions of the files that a map refers to, beside pictures.
var (
	templateExtensions = []string{".tx", ".tj"}
	linkedExtensions   = append([]string{".tsx", ".tsj"}, templateExtensions...)
)
