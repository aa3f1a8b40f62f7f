package assets

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"ringout/sim"
)

const (
	trialsFolder = "trials"
	// trialMapsFolder is the kind of a map that lies among the trials. No folder has this name.
	trialMapsFolder = "trials' maps"
	scriptExtension = ".txt"
)

// Trial is a trial with its map, which no other list of the library holds.
type Trial struct {
	sim.Trial

	entry      *mapEntry
	definition *definition
}

// Map is where the trial is played.
func (t *Trial) Map() *sim.Map { return &t.entry.built().Map }

// kindOfFile is the kind of a file in the folder of a kind. Beside a trial lie its map and its script,
// which the game does not read.
func kindOfFile(folder, name string) (kind string, read bool) {
	switch {
	case folder != trialsFolder:
		return folder, true
	case hasExtension(mapsFolder, name):
		return trialMapsFolder, true
	}
	isScript := extension(name) == scriptExtension && !isContent(strings.TrimSuffix(name, path.Ext(name)))
	return folder, !isScript
}

// readTrials decodes the trials, and gives each the map of its name among those of a folder.
func (lib *Library) readTrials(sources []*source, folderOfMaps string, found *report) {
	definitions := readAssetSet(sources, trialsFolder, found).resolveAll()
	trials := decodeAll[sim.Trial](definitions, lib.names, found)
	unused := map[string]*source{}
	for _, src := range latest(sources, folderOfMaps) {
		unused[src.Name] = src
	}
	for i, d := range slices.DeleteFunc(definitions, func(d *definition) bool { return d.abstract }) {
		src := unused[d.Name]
		if src == nil {
			found.add(d.home, "its map is missing; save it beside this file, as %s.tmx or %[1]s.tmj", d.Name)
			continue
		}
		delete(unused, d.Name)
		trial := Trial{Trial: trials[i], entry: lib.newEntry(src, found), definition: d}
		if len(found.errors) == 0 && !src.trusted {
			trial.check(d.home, found)
		}
		lib.Trials = append(lib.Trials, trial)
	}
	for _, name := range slices.Sorted(maps.Keys(unused)) {
		found.warn(unused[name].place(), "it is not loaded; no trial is called %s", name)
	}
}

func (t *Trial) check(at Place, found *report) {
	if times := t.Medals; !t.Lesson && (times.Gold > times.Silver || times.Silver > times.Bronze) {
		found.add(at, "under [medals], gold must allow no more time than silver, and silver no more than bronze")
	}
	if n := len(t.Map().Spawns); n > sim.MaxPlayers {
		found.add(at, "its map has %d spawn points; a trial has one player and at most %d dummies", n, sim.MaxPlayers-1)
	}
	for i, goal := range t.Goals {
		switch total, most := goal.Total(t.Map()), goal.Most(t.Map()); {
		case most == 0:
			found.add(at, "goal %d counts %s, and the map has nothing for it", i+1, strings.ToLower(goal.Unit()))
		case total > most:
			found.add(at, "goal %d asks for %d %s, and the map has %d", i+1, total, strings.ToLower(goal.Unit()), most)
		}
	}
}

// TrialContent is what a trial is played with, and its replay carries. Content.Trial.Setup starts it.
func (lib *Library) TrialContent(name string) (*sim.Content, error) {
	i, err := sim.Find(lib.Trials, "trial", name)
	if err != nil {
		return nil, err
	}
	trial, d := &lib.Trials[i], lib.Trials[i].definition
	own := *lib
	own.setMaps(map[string]*mapEntry{trial.Name: trial.entry})
	use := UsedBy(trial.Setup(trial.Map()))
	use.Characters = append(use.Characters, trial.Dummies.Character)
	chosen := own.reachable(use, d.references...)
	b, err := own.bundle([]sim.Map{*trial.Map()}, false, chosen)
	if err != nil {
		return nil, err
	}
	if err := b.addAsset(d, trial.Name, chosen); err != nil {
		return nil, err
	}
	packed, err := b.encode(trial.entry.source.place())
	if err != nil {
		return nil, err
	}
	return Unpack(packed)
}

// GoldScript is the input script that wins a built-in trial.
func GoldScript(trial string) ([]byte, error) {
	return builtIn.ReadFile(path.Join(trialsFolder, trial+scriptExtension))
}

// addTrial makes content that of the trial in its bundle, if there is one.
func (b *bundle) addTrial(lib *Library, content *sim.Content) error {
	if len(latest(b.sources, trialsFolder)) == 0 {
		return nil
	}
	var found report
	lib.readTrials(b.sources, mapsFolder, &found)
	if err := found.err(); err != nil || len(lib.Trials) != 1 || b.Bag {
		return cmp.Or(err, fmt.Errorf("packed content: it has %d trials instead of one", len(lib.Trials)))
	}
	content.Trial = &lib.Trials[0].Trial
	content.Fingerprint ^= fingerprint(*content.Trial)
	return nil
}
