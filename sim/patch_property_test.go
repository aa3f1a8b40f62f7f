package sim_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
	"ringout/sim/synctest"
)

// checkRanges reports each number or list under v that is outside the range of its tag.
func checkRanges(t *rapid.T, v reflect.Value, tag reflect.StructTag, name string) {
	lo, hi, ranged := strings.Cut(tag.Get("range"), ",")
	least, _ := strconv.ParseFloat(lo, 64)
	most, _ := strconv.ParseFloat(hi, 64)
	switch {
	case v.IsValid() && v.Type() == reflect.TypeFor[sim.Picture]() && v.IsZero(): // a built-in look
	case v.Kind() == reflect.Interface:
		checkRanges(t, v.Elem(), "", name)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if v.Type() == reflect.TypeFor[fixed.Vec]() {
				field.Tag = tag
			}
			checkRanges(t, value, field.Tag, name+"."+field.Name)
		}
	case v.Kind() == reflect.Slice && ranged:
		between(t, name, float64(v.Len()), least, most)
	case v.Kind() == reflect.Slice:
		for _, item := range v.Seq2() {
			checkRanges(t, item, "", name)
		}
	case ranged && (v.Int() < asStored(v.Type(), least) || v.Int() > asStored(v.Type(), most)):
		t.Fatalf("%s is stored as %d, outside %s to %s", name, v.Int(), lo, hi)
	}
}

// drawStack draws a few patches, each up to some times over, which is far past their limits.
func drawStack(t *rapid.T, from []sim.Patch, most, repeats int) (names []string) {
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(from)-1), 0, 8).Draw(t, "patches") {
		for n := rapid.IntRange(1, repeats).Draw(t, "times"); n > 0 && len(names) < most; n-- {
			names = append(names, from[i].Name)
		}
	}
	return names
}

// With -tags fixedcheck, this also shows that no stack overflows.
func TestAnyStackOfPatchesStaysInRangeAndRollsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyMatch(t)
		withShippedPatches(p)
		p.Seats = p.Seats[:min(len(p.Seats), 4)]
		p.Variants = drawStack(t, p.Catalog.Variants, sim.MaxVariants, 1)
		for i := range p.Seats {
			p.Seats[i].Perks = drawStack(t, p.Perks, sim.MaxPerks, 32)
		}
		r := fixed.NewRand(p.Seed)
		dealWeapons(&p.Catalog, r.Below(len(p.Weapons)))
		s, w := p.begin(t)
		for seat := range sim.PlayerID(len(p.Seats)) {
			own := *s.Catalog(seat)
			own.Perks, own.Variants = nil, nil
			checkRanges(t, reflect.ValueOf(own), "", "")
		}
		for _, solid := range s.Content().Map.Solids {
			checkRanges(t, reflect.ValueOf(solid.Surface.Material()), "", "surface")
		}

		other, _ := p.begin(t)
		rollback, players := synctest.New(other, 1), newRandomPlayers(p.Seed, len(p.Seats))
		var bots *bot.Controller
		if p.Seed%25 == 7 { // their graphs take longer than the match
			bots = bot.New(s, p.Seed)
		}
		s.Stage()
		for range 90 {
			inputs := players.next()
			if bots != nil {
				inputs[0] = bots.Input(w, 0, sim.Hard)
			}
			if err := rollback.Check(inputs, w, s.Step(w, inputs)); err != nil {
				t.Fatal(err)
			}
			if err := s.Check(w); err != nil {
				t.Fatalf("tick %d: %v", w.Tick, err)
			}
		}
	})
}
