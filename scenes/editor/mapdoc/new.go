package mapdoc

import (
	"path"
	"strings"

	"ringout/assets"
	"ringout/render/geom"
)

const blankJSON = `{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",` +
	`"width":48,"height":28,"tilewidth":32,"tileheight":32,"infinite":false,"nextlayerid":1,"nextobjectid":1,` +
	`"layers":[],"tilesets":[]}`

const blankXML = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="48" height="28" ` +
	`tilewidth="32" tileheight="32" infinite="0" nextlayerid="1" nextobjectid="1">
</map>
`

// Blank is a map with nothing on it but a title, in the format that its file's name says.
func Blank(name, title string) assets.MapFile { return newFile(name, title) }

// Starter is a map that can be played as it is: an island, and what a rumble needs.
func Starter(name, title string) assets.MapFile {
	return newFile(name, title,
		Island(geom.R(12, 18, 24, 6)),
		Box(PlatformClass, geom.R(14, 14, 6, 0.5)), Box(PlatformClass, geom.R(28, 14, 6, 0.5)),
		Point("spawn", geom.V(15, 18)), Point("spawn", geom.V(33, 18)),
		Point("spawn", geom.V(17, 14)), Point("spawn", geom.V(31, 14)),
		Point("pickup", geom.V(24, 17)), Box("props", geom.R(18, 4, 12, 3)))
}

func newFile(name, title string, objects ...Object) assets.MapFile {
	blank := assets.MapFile{Name: name, Text: blankXML}
	if strings.EqualFold(path.Ext(name), ".tmj") {
		blank.Text = blankJSON
	}
	file, _ := readFile(blank) // a constant, which a test reads
	state, _ := file.original.With("title", title).Add(objects...)
	return file.Write(state)
}
