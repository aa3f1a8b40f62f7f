//go:build !js

package cli_test

import (
	"strings"
	"testing"

	"ringout/assets"
)

func TestSimPlaysATrialAndItsReplayKeepsTheMedal(t *testing.T) {
	gold, err := assets.GoldScript("one-rocket")
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, map[string]string{"gold.txt": string(gold)})
	won := summarize(t, "sim --trial One-Rocket --script gold.txt --record run.ringout --synctest 2")
	if won.Medal != "gold" || !won.Over || len(won.Winners) != 1 {
		t.Errorf("its script gives %+v", won)
	}
	if again := summarize(t, "replay run.ringout --verify"); again.Medal != "gold" || again.Hash != won.Hash {
		t.Errorf("its replay gives %+v", again)
	}
	if idle := summarize(t, "sim --trial bouncer"); idle.Medal != "none" || idle.Reason != "too-slow" {
		t.Errorf("no script gives %+v", idle)
	}
	for line, want := range map[string]string{
		"sim --trial nonesuch":           "known: lesson-gap",
		"sim --trial bouncer --bots 2":   "its own map, seats and rules",
		"play --trial bouncer --map all": "its own map, seats and rules",
	} {
		if got := call(line); got.status == 0 || !strings.Contains(got.err, want) {
			t.Errorf("%s gives %+v", line, got)
		}
	}
}

func TestTheTrialsManualWorks(t *testing.T) {
	followManual(t, "making-trials.md")
	save(t, "run.txt", "1-20 0 aim=52 fire\n21-70 0 aim=0 right\n71-190 0 attack")
	if got := summarize(t, "sim --assets mods --trial tin-cans --script run.txt"); got.Medal == "none" {
		t.Errorf("the manual's trial gives %+v", got)
	}
}
