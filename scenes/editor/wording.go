package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringout/assets"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// The loader speaks of files, as Tiled shows them. These tables say the same in the editor's own words.

// settingWords has a property's label and description, where its key and its tag will not do.
var settingWords = map[string]struct{ label, doc string }{
	"dx":          {"Goes right", "How far it goes to the right; below 0, to the left"},
	"dy":          {"Goes up", "How far it goes up; below 0, down"},
	"seconds":     {label: "Takes"},
	"rise":        {"Rises", "How far its top goes up"},
	"delay":       {label: "Waits"},
	"health":      {label: "Breaks at"},
	"crumble":     {label: "Crumbles in"},
	"regrow":      {label: "Regrows in"},
	"sinks":       {label: "Sinks in"},
	"weapon":      {"Weapons", "What waits there. Of several, one is drawn each time"},
	"title":       {doc: "What the lobby calls it"},
	"theme":       {doc: "Its sky and scenery"},
	"modes":       {doc: "The modes for which the lobby offers it"},
	"props":       {doc: "What falls in its drop zones"},
	"order":       {doc: "Its place among your maps"},
	"min_players": {label: "Fewest players"},
	"max_players": {label: "Most players"},
}

func labelOf(key string) string { return cmp.Or(settingWords[key].label, capitalised(key)) }

func docOf(p *assets.Property) string { return cmp.Or(settingWords[p.Key].doc, p.Doc) }

// choiceTitle is how one of a property's choices is shown.
func choiceTitle(p *assets.Property, name string) string {
	if i := slices.IndexFunc(p.Choices, func(c string) bool { return strings.EqualFold(c, name) }); i >= 0 {
		return p.Titles[i]
	}
	return name
}

var classTitles = map[string]string{
	mapdoc.SolidClass: "Ground", mapdoc.BodyClass: "Loose object", "props": "Drop zone",
}

func classTitle(class string) string { return cmp.Or(classTitles[class], capitalised(class)) }

var causeWords = strings.NewReplacer(
	`add a point of the class "spawn"`, "place one with Spawn",
	"it holds nothing: there is no body under it", "this holds nothing; put it on a crate or a wheel",
	"neither end is over a body", "neither end is on a crate or a wheel",
	"set dx or dy on the object, since Tiled saves no class's defaults", "select it, and drag its gold handle",
	"the map has one goal; it needs none or two", "the map has one goal; draw another, or Mirror this one",
	"a zone must be upright", "this must be upright",
	"this body is", "this is",
)

// explain is a problem's cause as a sentence.
func explain(cause string) string { return screen.Sentence(errors.New(causeWords.Replace(cause))) }

func capitalised(key string) string {
	first, size := utf8.DecodeRuneInString(key)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(key[size:], "_", " ")
}
