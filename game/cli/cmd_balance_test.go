//go:build !js

package cli_test

import (
	"strings"
	"testing"
)

func TestBalancePrintsTablesAndKeepsProgressApart(t *testing.T) {
	const line = "balance --matches 33 --seconds 3 --seed 3 --mode hill --map all"
	got := call(line)
	for _, want := range []string{
		"33 matches of hill, seed 3", "\nskipper ", "\nhard against easy ", "\nskyline 0 ", "\nrailgun ",
		"\nopen maps together ", "\nhop and fire against hard ", "\nhard with no dash against hard ",
		"\nexpert against hard ", "Time charging",
	} {
		if !strings.Contains(got.out, want) {
			t.Errorf("no %q in:\n%s", want, got.out)
		}
	}
	if strings.Contains(got.out, "stadium") || strings.Contains(got.out, "citadel") {
		t.Errorf("a map for another mode or a larger crowd is played:\n%s", got.out)
	}
	if got.status != 0 || !strings.Contains(got.err, "/33") || strings.Contains(got.out, "Playing") {
		t.Errorf("status %d, and on standard error: %q", got.status, got.err)
	}
	if again := call(line); again.out != got.out {
		t.Errorf("the same seed gave:\n%s\nand then:\n%s", got.out, again.out)
	}
}

func TestBalanceRefusesWhatItCannotPlay(t *testing.T) {
	for flags, want := range map[string]outcome{
		"--matches 0":                     {err: "--matches", status: 2},
		"--only golf":                     {err: "known: melees, maps", status: 1},
		"--bots 1":                        {err: "--bots", status: 2},
		"--mode golf":                     {err: "known: rumble", status: 1},
		"--map moon":                      {err: "known: skyline", status: 1},
		"--map all --mode ball --bots 16": {err: "no map suits ball with 16 bots", status: 1},
	} {
		if got := call("balance " + flags); got.status != want.status || got.out != "" || !strings.Contains(got.err, want.err) {
			t.Errorf("balance %s: %+v", flags, got)
		}
	}
}

func TestBalanceWarnsOfContentThatItLeavesOut(t *testing.T) {
	inFolder(t, map[string]string{"mods/maps/mine.json": "{}"})
	got := call("balance --assets mods --only levels --matches 1 --seconds 1")
	if got.status != 0 || !strings.Contains(got.err, "mine.json") {
		t.Errorf("got %+v", got)
	}
}
