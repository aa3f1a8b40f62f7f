//go:build !js

package monkey_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ringout/assets"
	"ringout/scenes"
	"ringout/scenes/editor"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// The kinds of thing that a player would mind losing.
const (
	keptSettings = "settings"
	keptProfiles = "profiles"
	keptProgress = "progress"
	keptMedals   = "medals"
	keptWaves    = "gauntlet records"
	keptMaps     = "maps"
	keptReplays  = "kept replays"
	keptPacks    = "packs"
)

// editing is the editor that is open, if any, and its map as it first was.
type editing struct {
	editor *editor.Editor
	opened mapdoc.State
}

// watchEditor runs before every frame.
func (m *monkey) watchEditor(app *scenes.App) {
	if open, found := screen.Find[*editor.Editor](app.Context()); !found {
		m.editing = editing{}
	} else if open != m.editing.editor {
		m.editing = editing{open, open.State()}
	}
}

// reload closes the game and opens it again, which must lose nothing.
func (m *monkey) reload() {
	m.note("reload")
	m.noteInMatch(reloaded)
	m.Frames(1) // in which a pack that has just been changed is loaded
	m.watchEditor(m.App)
	editing := m.editing
	m.App.Close()
	before := m.belongings()
	m.launch()
	after := m.belongings()
	for _, kind := range slices.Sorted(maps.Keys(before)) {
		if before[kind] != after[kind] {
			m.t.Fatalf("the %s were\n%s\nand after a reload are\n%s", kind, before[kind], after[kind])
		}
		if before[kind] != "" {
			m.seen.reloads[kind]++
		}
	}
	if e := editing.editor; e != nil && !e.State().Equal(editing.opened) {
		m.findMap(e.State())
	}
}

// belongings describes each kind as the running game has it, by the empty text if there is none.
func (m *monkey) belongings() map[string]string {
	ctx, progress := m.App.Context(), &m.host.Career.Progress
	text := func(encoded []byte, err error) string {
		m.must(err)
		return string(encoded)
	}
	settings := m.App.Settings().Clone()
	slices.Sort(settings.Learnt) // a set, which saving merges in any order
	all := map[string]string{
		keptSettings: text(settings.Encode()), keptProgress: text(progress.Encode()),
		keptProfiles: "", keptMedals: "", keptReplays: "", keptPacks: "", keptWaves: m.host.Solo[0].Status(ctx),
	}
	if len(ctx.Profiles) > 0 {
		all[keptProfiles] = text(ctx.Profiles.Encode())
	}
	for _, trial := range slices.Sorted(maps.Keys(progress.Trials)) {
		run := text(m.saved.BestRun(trial))
		all[keptMedals] += fmt.Sprintln(trial, "has a best run of", len(run), "bytes")
	}
	for _, layer := range ctx.Library.Layers {
		if layer.Stored {
			all[keptPacks] += fmt.Sprintln(layer.Path, layer.Contents, layer.LeftOut)
		}
	}
	names, kept, err := m.saved.Replays()
	m.must(err)
	for _, name := range names {
		if kept[name] {
			all[keptReplays] += name + "\n"
		}
	}
	return all
}

// findMap looks among the stored maps for one that was being edited.
func (m *monkey) findMap(edited mapdoc.State) {
	stored, err := m.saved.Maps()
	m.must(err)
	same := func(file assets.MapFile) bool {
		doc, err := mapdoc.Open(file)
		m.must(err)
		return doc.Write(doc.State()).Text == doc.Write(edited).Text
	}
	if !slices.ContainsFunc(stored, same) {
		m.t.Fatalf("none of %d stored maps is the one that was being edited", len(stored))
	}
	m.seen.reloads[keptMaps]++
}

// deletePacks does so while the game is closed. With a pack, every match takes several times as long to set up.
func (m *monkey) deletePacks() {
	files, err := m.saved.Packs(func(file string) bool { return strings.Contains(file, ".zip") })
	m.must(err)
	if len(files) == 0 {
		return
	}
	m.reload()
	m.note("delete the packs")
	m.App.Close()
	for _, file := range files {
		m.must(m.saved.DeletePack(file))
	}
	m.launch()
}
