//go:build !js

package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"ringout/assets"
	"ringout/game/store"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/people"
	"ringout/scenes/progress"
	"ringout/scenes/runs"
	"ringout/sim"
	"ringout/sim/replay"
)

// testdata/second-release is a player's folder as that release wrote it, with the link to its draft.
// It is never rewritten, and nothing here depends on the rules' version. The samples of settings
// and replays are beside their own packages.

var (
	sampleProfiles = people.Profiles{
		{
			Name: "Zoé", Colour: 3, Hat: "crown", LastOnline: "77",
			Record: people.Record{Matches: 9, Wins: 4, Knockouts: 31, Deaths: 27},
		},
		{Name: "Пип"},
	}
	sampleProgress = progress.Progress{
		Welcomed: true, Taught: true, Truce: true,
		Trials: map[string]progress.Record{
			"one-rocket": {Medal: sim.Gold, Best: 393}, "gale": {Medal: sim.Bronze, Best: 1201},
		},
	}
	sampleRuns = runs.Best{{
		Board: runs.Board{Mode: "gauntlet", Players: 2}, Who: "Zoé & Пип",
		Started: 1_905_249_600_000, Seed: 20300517, Daily: 20300517, Cleared: 7, Ticks: 14_400,
	}}
)

// openSamples gives a store on a copy of the samples, and its folder.
func openSamples(t *testing.T) (*store.Store, string) {
	dir := filepath.Dir(settingsPath(t))
	if err := os.CopyFS(dir, os.DirFS("testdata/second-release")); err != nil {
		t.Fatal(err)
	}
	return store.Open(), dir
}

func wantLoaded[T any](t *testing.T, load func() (T, string), want T) {
	t.Helper()
	if got, notice := load(); notice != "" || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %q\nwant %+v", got, notice, want)
	}
}

func TestSampleDocumentsOpenWhole(t *testing.T) {
	st, _ := openSamples(t)
	wantLoaded(t, st.LoadProfiles, sampleProfiles)
	wantLoaded(t, st.LoadProgress, sampleProgress)
	wantLoaded(t, st.LoadGauntlet, sampleRuns)
	if got := st.Servers(); !slices.Equal(got, []string{"https://play.example.com", "http://192.168.1.9:8080"}) {
		t.Errorf("the servers are %q", got)
	}
}

func TestASampleBestRunKeepsItsTrial(t *testing.T) {
	st, _ := openSamples(t)
	data, err := st.BestRun("one-rocket")
	if err != nil {
		t.Fatal(err)
	}
	run, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	content, err := assets.Unpack(run.Sources)
	if err != nil {
		t.Fatal(err)
	}
	if run.Cut || run.Setup.Trial != "one-rocket" || content.Trial == nil || content.Trial.Name != "one-rocket" {
		t.Errorf("the run is of %q, with the trial %+v", run.Setup.Trial, content.Trial)
	}
}

func TestASamplePackDraftAndLinkOpenWhole(t *testing.T) {
	st, dir := openSamples(t)
	drafts := st.UnloadedMaps()
	link, err := os.ReadFile(filepath.Join(dir, "link.txt"))
	if err != nil || len(drafts) != 1 {
		t.Fatalf("%d drafts; %v", len(drafts), err)
	}
	if sent, err := mapdoc.ReadLink(string(link)); err != nil || sent.Text != drafts[0].Text {
		t.Errorf("the link does not hold the draft: %v", err)
	}
	if _, err := st.PublishMap(drafts[0]); err != nil {
		t.Fatal(err)
	}
	lib, err := assets.Load(st.PackFolder())
	if err != nil || len(lib.Warnings) > 0 {
		t.Fatalf("the folder gives %v, or warnings", err)
	}
	if bridge := lib.Map("bridge"); bridge == nil || len(bridge.Joints) == 0 {
		t.Error("the draft is no map with joints")
	}
	content, err := lib.Content("dojo")
	if err != nil {
		t.Fatal(err)
	}
	wantDojo(t, content)
}

// A replay carries a bundle, which is also what a host uploads.
func TestASampleBundleUnpacksWhole(t *testing.T) {
	file, err := os.ReadFile("../../sim/replay/testdata/version-2.ringout")
	if err != nil {
		t.Fatal(err)
	}
	party, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	content, err := assets.Unpack(party.Sources)
	if err != nil {
		t.Fatal(err)
	}
	wantDojo(t, content)
	if len(content.Perks) != 24 || len(content.Variants) != 16 {
		t.Errorf("it has %d perks and %d variants", len(content.Perks), len(content.Variants))
	}
}

func wantDojo(t *testing.T, content *sim.Content) {
	t.Helper()
	i, err := sim.Find(content.Characters, "character", "kitsune")
	if err != nil {
		t.Fatal(err)
	}
	katana := &content.Weapons[content.Characters[i].Weapons[0]]
	if katana.Name != "katana" || katana.Picture == (sim.Picture{}) {
		t.Errorf("the fox has a %s, or it has lost its picture", katana.Name)
	}
}
