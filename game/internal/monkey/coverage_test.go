//go:build !js

package monkey_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"ringout/assets"
	"ringout/input"
	"ringout/scenes/match"
	"ringout/scenes/screen"
)

// counts are of things by name.
type counts map[string]int

// coverage is what all the seeds of a run have reached.
type coverage struct {
	screens, modes, devices counts // in frames
	situations              counts
	reloads                 counts // that had something to lose, by its kind
	checks                  counts
	errands                 int
}

func newCoverage() *coverage {
	return &coverage{counts{}, counts{}, counts{}, counts{}, counts{}, counts{}, 0}
}

// The checks that are counted, since one that never ran has shown nothing.
const (
	checkedDeaths      = "deaths"
	checkedResults     = "figures in the results of a match"
	checkedSeries      = "figures in the results of a series"
	checkedReplays     = "replays"
	checkedWaysToTitle = "ways to the title"
)

// The situations in which features cross.
const (
	online          = "a match online"
	onlineSeries    = "a series online"
	phoneOnline     = "a phone online"
	phoneInGauntlet = "a phone in the gauntlet"
	withPack        = "a match with a pack"
	mapTried        = "a match from the editor"
	takenOver       = "a match from a replay"
	unplugged       = "a pad unplugged in a match"
	asleep          = "a phone asleep in a match"
	reloaded        = "a reload in a match"
	reconnecting    = "a reconnection in a match"
	connectionLost  = "a connection lost in a match"
)

var (
	everyDevice    = []string{"Keyboard and mouse", "Letter keys", "Arrow keys", "Touch", "pad", "unknown pad", "phone"}
	everySituation = []string{
		online, onlineSeries, phoneOnline, phoneInGauntlet, withPack, mapTried, takenOver,
		unplugged, asleep, reloaded, reconnecting, connectionLost,
	}
	everyCheck = []string{checkedDeaths, checkedResults, checkedSeries, checkedReplays, checkedWaysToTitle}
)

func deviceKind(hub *input.Hub, d input.Device) string {
	switch {
	case !d.IsPad():
		return d.String()
	case hub.IsPhone(d):
		return "phone"
	case hub.Scheme(d) == input.PadScheme:
		return "pad"
	}
	return "unknown pad"
}

// watchMatch notes one frame of play.
func (seen *coverage) watchMatch(ctx *screen.Context, m *match.Screen) {
	note := func(situation string, so bool) {
		if so {
			seen.situations[situation]++
		}
	}
	shared, series := m.Session.Status().Shared, m.Session.Stage().Series
	for _, seat := range m.Seats {
		if d := seat.Device(); ctx.Hub.Connected(d) {
			seen.devices[deviceKind(ctx.Hub, d)]++
			note(phoneOnline, ctx.Hub.IsPhone(d) && shared)
			note(phoneInGauntlet, ctx.Hub.IsPhone(d) && series.Gauntlet())
		}
	}
	note(online, shared)
	note(onlineSeries, shared && series.On() && series.Round > 1)
	isPack := func(layer assets.LayerReport) bool { return layer.Stored && !layer.LeftOut }
	note(withPack, slices.ContainsFunc(ctx.Library.Layers, isPack))
	screen.Each(ctx, func(under screen.Screen) {
		note(mapTried, under.Name() == "editor")
		note(takenOver, under.Name() == "replay")
	})
}

func (seen *coverage) report(t *testing.T) {
	t.Logf("frames on each screen: %v", seen.screens)
	t.Logf("frames in each mode: %v", seen.modes)
	t.Logf("frames with each device in a seat: %v", seen.devices)
	t.Logf("situations: %v", seen.situations)
	t.Logf("reloads that kept each thing: %v", seen.reloads)
	t.Logf("checked: %v", seen.checks)
}

func (c counts) want(t *testing.T, kind string, names ...string) {
	t.Helper()
	for _, name := range names {
		if c[name] == 0 {
			t.Errorf("never reached: the %s %q", kind, name)
		}
	}
}

func (seen *coverage) wantAll(t *testing.T, library *assets.Library) {
	seen.screens.want(t, "screen", everyScreen(t)...)
	for _, mode := range library.Modes {
		seen.modes.want(t, "mode", mode.Name)
	}
	seen.devices.want(t, "device", everyDevice...)
	seen.situations.want(t, "situation", everySituation...)
	seen.reloads.want(t, "reload with", keptProfiles, keptMedals, keptWaves, keptMaps, keptReplays, keptPacks)
	seen.checks.want(t, "check of", everyCheck...)
}

// everyScreen reads the screens' names from their source, so that a new one needs no line here.
func everyScreen(t *testing.T) []string {
	named := regexp.MustCompile(`\) Name\(\) string \{ return "([\w-]+)" \}`)
	files, _ := filepath.Glob("../../../scenes/*/*.go")
	names := map[string]bool{"lesson": true, "trial": true, "solo": true, "more": true} // named at run time
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range named.FindAllSubmatch(source, -1) {
			names[string(match[1])] = true
		}
	}
	if !names["title"] {
		t.Fatal("the screens' source was not found")
	}
	return slices.Sorted(maps.Keys(names))
}
