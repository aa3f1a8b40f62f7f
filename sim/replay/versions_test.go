package replay_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"ringout/sim/replay"
)

// The files in testdata are never made again: each stands for those that players have.
func TestAReplayOfEachVersionStillPlays(t *testing.T) {
	lastFrames := map[int]string{
		1: "hill on proving-ground, tick 400: Moss at {7.6914 -0.9102} with 40.6797 health and a railgun, prop 43 at {4.2500 1.2539}, hill held by 0",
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
		got := fmt.Sprintf("%s on %s, tick %d: %s at %v with %v health and a %s, prop %d at %v, hill held by %d", s.Mode.Name, s.Map.Name, v.Tick,
			s.Seats[2].Name, b.Pos, b.Health, s.Weapons[b.Slots[b.Current].Weapon].Name, v.Props[1].ID, v.Props[1].Pos, v.Zones[0].Holder)
		if got != lastFrames[version] {
			t.Errorf("version %d shows\n%s\nwant\n%s", version, got, lastFrames[version])
		}

		head := json.NewDecoder(bytes.NewReader(takeApart(t, file).head))
		head.DisallowUnknownFields()
		if err := head.Decode(new(replay.Head)); err != nil {
			t.Errorf("version %d: %v; a field that is renamed in Go needs its old name in a json tag", version, err)
		}
	}
}
