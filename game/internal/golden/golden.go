// Package golden plays the same matches wherever it is run, and prints what came
// of them. Its test holds this processor to the stored hashes, and
// game/internal/e2e/golden compares the other processors with this one.
package golden

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/zeebo/xxh3"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// Frozen plays each mode of lib with random inputs. Only a change of the rules
// changes the lines that start with "frozen".
func Frozen(out io.Writer, lib *assets.Library) error {
	used := map[string]bool{}
	for _, mode := range lib.Modes {
		content, err := lib.Content(mode.Map)
		if err != nil {
			return err
		}
		if err := play(out, "frozen "+mode.Name, content, sixPeople(lib, mode.Name), used); err != nil {
			return err
		}
		used[fmt.Sprintf("%T", mode.Rules)] = true
	}
	if err := collapse(out, used); err != nil {
		return err
	}
	for _, behaviour := range slices.Sorted(maps.Keys(used)) {
		fmt.Fprintln(out, "frozen used", behaviour)
	}
	return nil
}

func sixPeople(lib *assets.Library, mode string) sim.Setup {
	setup := sim.Setup{Mode: mode, Seed: 1<<63 + 5, Length: 60 * sim.TickRate}
	for seat := range 6 {
		setup.Seats = append(setup.Seats, sim.Seat{Character: lib.Characters[seat%len(lib.Characters)].Name})
	}
	return setup
}

// collapse plays an arena that falls apart.
func collapse(out io.Writer, used map[string]bool) error {
	lib := frozen.Scrapyard()
	content, err := lib.Content("scrapyard")
	if err != nil {
		return err
	}
	return play(out, "frozen scrapyard", content, sixPeople(lib, sim.DefaultMode), used)
}

// Live plays each map of lib with bots. Tuning changes its lines, so none is stored.
func Live(out io.Writer, lib *assets.Library) error {
	for i, m := range lib.Maps() {
		setup := sim.Setup{Mode: sim.DefaultMode, Seed: uint64(i), Length: 10 * sim.TickRate}
		if len(m.Modes) > 0 {
			setup.Mode = m.Modes[0]
		}
		for seat := range 6 {
			character := lib.Characters[seat%len(lib.Characters)].Name
			setup.Seats = append(setup.Seats, sim.Seat{Character: character, Level: sim.Hard})
		}
		content, err := lib.Content(m.Name)
		if err != nil {
			return err
		}
		if err := play(out, "live "+m.Name, content, setup, map[string]bool{}); err != nil {
			return err
		}
	}
	return nil
}

// play prints, every ten seconds, a hash of the hashes of every tick so far.
func play(out io.Writer, name string, content *sim.Content, setup sim.Setup, used map[string]bool) error {
	ticks, file := xxh3.New(), xxh3.New()
	recording, err := replay.NewWriter(file, content, setup, 0)
	if err != nil {
		return err
	}
	match, err := session.NewLocal(content, setup, session.Options{Record: func(f session.ConfirmedTick) {
		recording.Add(f.Inputs, f.World, f.View)
		fmt.Fprintln(ticks, f.World.Hash())
		noteBehaviours(used, content, f.View)
		if f.World.Tick%(10*sim.TickRate) == 0 || f.World.Phase == sim.Over {
			fmt.Fprintf(out, "%s tick %d %016x\n", name, f.World.Tick, ticks.Sum64())
		}
	}})
	if err != nil {
		return err
	}
	random, inputs := fixed.NewRand(setup.Seed), make([]sim.Input, len(match.Seats()))
	for match.World().Phase != sim.Over {
		mash(&random, inputs)
		match.Advance(inputs)
	}
	if err := recording.Close(); err != nil {
		return err
	}
	// Not frozen: a newer Go may compress or print the same things differently.
	_, err = fmt.Fprintf(out, "live content %016x and replay %016x of %s\n", content.Fingerprint, file.Sum64(), name)
	return err
}

// mash changes what each player holds a few times a second.
func mash(random *fixed.Rand, inputs []sim.Input) {
	for i := range inputs {
		if random.Below(14) > 0 {
			continue
		}
		inputs[i] = sim.Input{
			Aim:     fixed.Angle(random.Uint32()),
			Move:    sim.Axis(random.Below(255) - 127),
			Buttons: sim.Buttons(random.Below(int(sim.Absent))),
		}
		if random.Below(40) == 0 {
			inputs[i].Buttons = sim.Absent << random.Below(2)
		}
	}
}

// noteBehaviours counts a weapon's only once it has fired, and a bullet's once it has hit someone.
func noteBehaviours(used map[string]bool, content *sim.Content, v *sim.View) {
	note := func(behaviour any) { used[fmt.Sprintf("%T", behaviour)] = true }
	for _, b := range v.Brawlers {
		used["stance "+b.Stance.String()] = true
	}
	for _, e := range v.Events {
		used["event "+e.Type.String()] = true
		if e.IsBurst() {
			used["a burst"] = true
		}
		if e.Type == sim.Knocked && e.DamageType == sim.ByProp {
			used["a prop's knock"] = true
		}
		switch {
		case e.Type == sim.Shot:
			w := &content.Weapons[e.Weapon]
			note(w.Trigger)
			note(w.Reload)
			note(w.Pattern)
			note(content.Bullets[w.Bullet].Flight)
		case e.Type == sim.Struck && e.DamageType == sim.ByWeapon:
			note(content.Bullets[content.Weapons[e.Weapon].Bullet].Impact)
		case e.Type == sim.Struck && e.DamageType == sim.ByGrenade:
			note(content.Bullets[content.Characters[0].Grenade.Bullet].Impact)
		case e.Type == sim.Knocked:
			note(content.Characters[int(e.Player)%len(content.Characters)].Dash.Shape)
		}
	}
}
