package runs_test

import (
	"reflect"
	"strings"
	"testing"

	"ringout/scenes/runs"
	"ringout/scenes/savefile/savefiletest"
)

var alone, pair = runs.Board{Mode: "gauntlet", Players: 1}, runs.Board{Mode: "gauntlet", Players: 2}

func TestEachBoardKeepsItsBestRunsAndItsLatestDays(t *testing.T) {
	var best runs.Best
	for i := range 8 {
		best = best.With(runs.Run{Board: alone, Started: int64(i), Cleared: 3 + i/2, Ticks: 100})
	}
	best = best.With(
		runs.Run{Board: alone, Started: 7, Cleared: 9}, // the same run, further on
		runs.Run{Board: alone, Started: 10, Cleared: 5, Ticks: 99},
		runs.Run{Board: pair, Started: 11, Cleared: 1},
		runs.Run{Board: alone, Started: 12, Cleared: 2, Daily: 2030_01_01},
		runs.Run{Board: alone, Started: 13, Cleared: 1, Daily: 2030_01_02},
		runs.Run{Board: alone, Started: 14, Cleared: 2, Daily: 2030_01_02},
	)
	var order []int64
	for _, run := range best {
		order = append(order, run.Started)
	}
	if want := []int64{7, 6, 10, 4, 5, 14, 11}; !reflect.DeepEqual(order, want) {
		t.Errorf("kept %v, not %v", order, want)
	}
	if run, _ := best.OfDay(alone, 2030_01_02); run.Started != 14 || len(best.On(alone)) != runs.Kept {
		t.Errorf("the day's is %+v, of %+v", run, best.On(alone))
	}
}

func TestRunsReadBackAndNameTheirFaults(t *testing.T) {
	best := runs.Best{{
		Board: pair, Started: 1893456000123, Seed: 1<<64 - 1, Daily: 2030_01_01,
		Who: "Zoë & Bob", Cleared: 4, Ticks: 600,
	}}
	data, err := best.Encode()
	if err != nil {
		t.Fatal(err)
	}
	typed := strings.NewReplacer("\n", "\r\n\r\n", "= 4", "= 4.0", "gauntlet", "Gauntlet").Replace(string(data))
	for _, text := range []string{string(data), typed} {
		if read, err := runs.Parse([]byte(text)); err != nil || !reflect.DeepEqual(read, best) {
			t.Errorf("read %+v, %v from\n%s", read, err, text)
		}
	}
	_, err = runs.Parse([]byte(strings.Replace(string(data), "players = 2", "players = 3", 1)))
	if err == nil || !strings.Contains(err.Error(), "run 1: players is 3") {
		t.Errorf("three players gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	const run = "[[run]]\nmode = 'gauntlet'\nplayers = 1\nwho = 'Zoë'\nseed = '7'\ncleared = 4\nticks = 600\n"
	savefiletest.Fuzz(f, runs.Parse, (*runs.Best).Encode,
		"version = 1\n"+run+"started = 2030-01-01T09:00:00.123Z\n"+run+"started = 2030-01-02\ndaily = 20300102\n",
		"version = 1\n"+run+"started = 9999-12-31T23:00:00-05:00\n",
		"version = 1\n"+run+"started = 0001-01-01T00:00:00.0001Z\n")
}
