package script_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/script"
)

func inputsAt(t *testing.T, text string, tick sim.Tick) [2]sim.Input {
	t.Helper()
	s, err := script.Parse("test.txt", []byte(text), 2)
	if err != nil {
		t.Fatal(err)
	}
	var inputs [2]sim.Input
	s.Inputs(tick, inputs[:])
	return inputs
}

func TestLinesAddUpAndAimStays(t *testing.T) {
	const text = `
		20 0 aim=180 fire   # lines need no order
		5-10 0 right jump
		8-12 0 left jump
		30-40 0 aim=90
		35 0 aim=-90
		1-1000000000 1 absent`
	for tick, want := range map[sim.Tick]sim.Input{
		4:  {},
		5:  {Move: sim.FullMove, Buttons: sim.Jump},
		10: {Buttons: sim.Jump},
		12: {Move: -sim.FullMove, Buttons: sim.Jump},
		13: {},
		20: {Aim: fixed.HalfTurn, Buttons: sim.Fire},
		29: {Aim: fixed.HalfTurn},
		35: {Aim: -fixed.QuarterTurn},
		36: {Aim: fixed.QuarterTurn},
		99: {Aim: fixed.QuarterTurn},
	} {
		if got := inputsAt(t, text, tick); got != [2]sim.Input{want, {Buttons: sim.Absent}} {
			t.Errorf("tick %d: inputs = %+v, want %+v and an absent player", tick, got, want)
		}
	}
}

func TestScriptsAsPeopleSaveThemReadTheSame(t *testing.T) {
	want := [2]sim.Input{{Buttons: sim.Fire | sim.Down}, {Aim: fixed.QuarterTurn}}
	for name, text := range map[string]string{
		"clean":    "3 0 fire down\n3 1 aim=90\n",
		"windows":  "\ufeff3 0 fire down\r\n\r\n3 1 aim=90",
		"old mac":  "3 0 fire down # one\r3 1 aim=90\r",
		"shouted":  "3\t0\tFIRE Down\n  3 1 AIM=450.0  \n",
		"decimals": "3.0 0.0 fire down\n03 1 aim=+90\n",
		"utf-16":   "\xff\xfe" + strings.Join(strings.Split("3 0 fire down\n3 1 aim=90", ""), "\x00") + "\x00",
	} {
		if got := inputsAt(t, text, 3); got != want {
			t.Errorf("%s: inputs = %+v, want %+v", name, got, want)
		}
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"5 0":           "a line is TICK",
		"0 0 jump":      `"0" is not a tick from 1`,
		"1.5 0 jump":    `"1.5" is not a tick`,
		"5- 0 jump":     `"5-" is not a tick`,
		"9-5 0 jump":    "ends before it starts",
		"5 2 jump":      `"2" is not a player from 0 to 1`,
		"5 0 leap":      `unknown word "leap"; known: left right`,
		"5 0 aim=north": "needs a number of degrees",
		"5 0 aim=NaN":   "needs a number of degrees",
	} {
		_, err := script.Parse("test.txt", []byte("# first\r\n"+text), 2)
		if err == nil || !strings.HasPrefix(err.Error(), "test.txt:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want test.txt:2 and %q", text, err, want)
		}
	}
}

func TestALongScriptTakesLittleMemory(t *testing.T) {
	var text []byte
	for tick := 1_000_000; len(text) < 1<<20; tick++ {
		text = fmt.Appendf(text, "%d 0 left jump\r\n", tick)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := script.Parse("test.txt", text, 1)
	runtime.ReadMemStats(&after)
	if times := (after.TotalAlloc - before.TotalAlloc) / uint64(len(text)); err != nil || times > 9 {
		t.Errorf("it allocated %d times its size; error = %v", times, err)
	}
}

func TestAScriptOverTheLimitIsRefused(t *testing.T) {
	_, err := script.Parse("test.txt", make([]byte, script.MaxSize+1), 1)
	if err == nil || err.Error() != "test.txt: a script is at most 64 MiB" {
		t.Errorf("error = %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("130-249 0 attack # charge\n300 1 aim=180 fire\n"), int32(200))
	f.Fuzz(func(t *testing.T, text []byte, tick int32) {
		s, err := script.Parse("fuzz", text, 2)
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Fatalf("error of several lines: %q", err)
			}
			return
		}
		var inputs [2]sim.Input
		s.Inputs(sim.Tick(tick), inputs[:])
		if move := inputs[0].Move; move%sim.FullMove != 0 {
			t.Fatalf("move = %d", move)
		}
	})
}
