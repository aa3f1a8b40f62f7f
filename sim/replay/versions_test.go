package replay_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"ringout/sim/replay"
)

// The files in testdata are never made again: each stands for those that players
// have of one released version. Only their views are read, so the rules may change.
// The second is a party of several rounds, with a pack's pictures, a variant and perks.
func TestAReplayOfEachVersionStillPlays(t *testing.T) {
	lastFrames := map[int]string{
		1: "hill on proving-ground, tick 400: Moss at {7.6914 -0.9102} with 40.6797 health and a railgun, " +
			"prop 43 at {4.2500 1.2539}",
		2: "party on gorge, tick 801: Moss at {-12.8789 9.2734} with 0.0000 health and a cluster-bomb, " +
			"prop 138 at {1.0664 -1.7188}",
	}
	for version := 1; version <= replay.Version; version++ {
		file, err := os.ReadFile(fmt.Sprintf("testdata/version-%d.ringout", version))
		if err != nil {
			t.Fatal(err)
		}
		r := read(t, file)
		v, err := r.View(r.Frames - 1)
		if err != nil {
			t.Fatal(err)
		}
		s, b := &r.Stage, v.Brawlers[2]
		got := fmt.Sprintf("%s on %s, tick %d: %s at %v with %v health and a %s, prop %d at %v",
			s.Mode.Name, s.Map.Name, v.Tick,
			s.Seats[2].Name, b.Pos, b.Health, s.Weapons[b.Slots[b.Current].Weapon].Name, v.Props[1].ID, v.Props[1].Pos)
		if got != lastFrames[version] {
			t.Errorf("version %d shows\n%s\nwant\n%s", version, got, lastFrames[version])
		}

		wantSums(t, r, fmt.Sprintf("testdata/version-%d.sums", version))

		head := json.NewDecoder(bytes.NewReader(split(t, file).head))
		head.DisallowUnknownFields()
		if err := head.Decode(new(replay.Head)); err != nil {
			t.Errorf("version %d: %v; a field that is renamed in Go needs its old name in a json tag", version, err)
		}
	}
}

// wantSums compares each field of the views, added up over the whole replay,
// with a file of lines "FIELD SUM". Fields that came later are not in it.
func wantSums(t *testing.T, r *replay.Replay, file string) {
	t.Helper()
	sums := map[string]int64{}
	for _, round := range r.Rounds {
		for frame := range round.Frames {
			view, err := round.View(frame)
			if err != nil {
				t.Fatal(err)
			}
			addUp(sums, "View", reflect.ValueOf(*view))
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(want)) {
		field, sum, _ := strings.Cut(strings.TrimSpace(line), " ")
		if got, ok := sums[field]; !ok {
			t.Errorf("%s: there is no %s; if it was renamed, rename it there too", file, field)
		} else if fmt.Sprint(got) != sum {
			t.Errorf("%s: %s adds up to %d, want %s; a new column goes last in its table", file, field, got, sum)
		}
	}
}

func addUp(sums map[string]int64, path string, v reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			addUp(sums, path+"."+field.Name, value)
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			addUp(sums, path, v.Index(i))
		}
	case v.CanInt():
		sums[path] += v.Int()
	case v.CanUint():
		sums[path] += int64(v.Uint())
	case v.IsZero():
		sums[path] += 0
	default:
		sums[path]++
	}
}
