package assets_test

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"reflect"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/lobby"
	"ringout/sim/replay"
	"ringout/sim/session"
)

var rounds = flag.Int("rounds", 6, "how many matches to play with content at the ends of its ranges")

func roundsToPlay() int {
	if testing.Short() {
		return *rounds / 3
	}
	return *rounds
}

// vast is a map at the limits of size and speed.
const vast = `<map width="1000" height="1000" tilewidth="1" tileheight="1"><objectgroup>
<object x="-100" y="990" width="1200" height="110"/>
<object x="1090" y="-100" width="0.02" height="1090"/>
<object x="-100" y="0" width="990" height="990"><ellipse/></object>
<object type="props" x="950" y="950" width="50" height="10"/>
<object type="hill" x="-100" y="-100" width="1200" height="1200"/>
<object type="goal" x="0" y="0" width="1" height="1"/><object type="goal" x="999" y="0" width="1" height="1000"/>
<object type="rotor" x="900" y="980" width="100" height="0.02">
	<properties><property name="speed" value="114"/></properties></object>
<object type="rotor" x="980" y="986" width="5" height="5">
	<properties><property name="speed" value="-1440"/></properties></object>
<object type="mover" x="990" y="890" width="100" height="100">
	<properties><property name="dx" value="-1000"/><property name="seconds" value="16"/></properties></object>
<object type="spawn" x="1000" y="990"><point/></object><object type="spawn" x="970" y="990"><point/></object>
<object type="spawn" x="0" y="-100"><point/></object>
</objectgroup></map>`

// addExtremes makes each asset anew from a parent or, with none, from itself.
func addExtremes[T interface{ Named() sim.Asset }](to files, folder string, list []T, parent string,
	random *fixed.Rand) {
	for _, asset := range list {
		name := asset.Named().Name
		to[folder+"/"+name+".toml"] = assets.AtExtremes(reflect.TypeFor[T](), cmp.Or(parent, name), random.Below)
	}
}

// Run it with -tags fixedcheck to catch an overflow too.
func TestWhateverLoadsCanBePlayed(t *testing.T) {
	usual := files{}.load(t)
	for round := range roundsToPlay() {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			random, folder := fixed.NewRand(uint64(round)), files{"maps/vast.tmx": vast}
			addExtremes(folder, "characters", usual.Characters, "", &random)
			addExtremes(folder, "props", usual.Props, "cube", &random)
			addExtremes(folder, "modes", usual.Modes, "", &random)
			addExtremes(folder, "weapons", usual.Weapons, "", &random)
			for _, w := range usual.Weapons {
				folder["weapons/"+w.Name+".toml"] += "[bullet]\n" +
					assets.AtExtremes(reflect.TypeFor[sim.BulletKind](), "pellet", random.Below)
			}
			folder["bullets/grenade.toml"] = assets.AtExtremes(reflect.TypeFor[sim.BulletKind](), "grenade",
				random.Below)
			lib := folder.load(t)
			content, err := lib.Content([]string{"vast",
				lib.Maps()[random.Below(len(lib.Maps()))].Name}[min(round%3, 1)])
			if err != nil {
				t.Fatal(err)
			}
			play(t, content, lib.Modes[random.Below(len(lib.Modes))].Name, 600)
		})
	}
}

// play has bots play people who press at random, and reads the recording back.
func play(t *testing.T, content *sim.Content, mode string, ticks int) {
	random, setup := fixed.NewRand(content.Fingerprint), sim.Setup{Mode: mode, Seed: content.Fingerprint}
	setup.Seats = lobby.BotSeats(&content.Catalog, 8, sim.Hard)
	setup.Seats[0].Character = content.Characters[len(content.Characters)-1].Name
	for seat := range 4 {
		setup.Seats[2*seat].Level = sim.Person
	}
	rules, err := sim.New(content, setup)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	w, _ := replay.NewWriter(&file, content, setup, 0)
	match, _ := session.NewLocal(content, setup, session.Options{Record: func(f session.ConfirmedTick) {
		if err := rules.Check(f.World); err != nil {
			t.Fatalf("tick %d: %v", f.World.Tick, err)
		}
		w.Add(f.Inputs, f.World, f.View)
	}})
	inputs := make([]sim.Input, 4)
	for tick := range ticks {
		bits := random.Uint32()
		inputs[tick/4%4] = sim.Input{Aim: fixed.Angle(bits >> 16), Move: sim.Axis(int8(bits >> 8)),
			Buttons: sim.Buttons(bits) % sim.Absent}
		match.Advance(inputs)
	}
	err = w.Close()
	r, readErr := replay.Read(&file)
	if err = cmp.Or(err, readErr); err == nil {
		err = r.Verify(content, new(sim.World))
	}
	if err != nil {
		t.Fatal(err)
	}
}
