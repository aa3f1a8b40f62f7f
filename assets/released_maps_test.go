package assets_test

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/sim"
)

// describeMap is what the first release read of a map, in fields that it had. Places are checksummed.
func describeMap(c *sim.Content) string {
	m, places := &c.Map, crc32.NewIEEE()
	fmt.Fprint(places, m.Bounds, m.Spawns, m.PropZones, m.Hills, m.Goals, m.Balls)
	for _, s := range m.Solids {
		fmt.Fprint(places, s.Outline, s.Radius, s.OneWay)
	}
	for _, x := range m.Machines {
		fmt.Fprint(places, x.Centre, x.Half, x.Angle, x.Spin, x.Travel, x.Trip)
	}
	for _, p := range m.Pickups {
		fmt.Fprint(places, p.Pos, c.Weapons[p.Weapon].Name)
	}
	for _, p := range m.Props {
		fmt.Fprint(places, p.Pos, c.Props[p.Kind].Name)
	}
	for _, kind := range m.PropKinds {
		fmt.Fprint(places, c.Props[kind].Name)
	}
	return fmt.Sprintf("%s %q %q %s for %d to %d: %d solids, %d machines, %d pickups, %d props, at %08x\n",
		m.Name, m.Title, m.About, m.Theme, m.MinPlayers, m.MaxPlayers,
		len(m.Solids), len(m.Machines), len(m.Pickups), len(m.Props), places.Sum32())
}

// maps.txt is what describeMap gives in the first release, for each of its maps.
func TestEachReleasedMapIsReadAsItWas(t *testing.T) {
	dir := releasedFolder(t)
	lib, err := assets.Load(dir+"/built-in", dir)
	if err != nil {
		t.Fatal(err)
	}
	for want := range strings.Lines(strings.ReplaceAll(string(released(t, "maps.txt")), "\r", "")) {
		content, err := lib.Content(strings.Fields(want)[0])
		if err != nil {
			t.Fatal(err)
		}
		if got := describeMap(content); got != want {
			t.Errorf("got  %swant %s", got, want)
		}
	}
}
