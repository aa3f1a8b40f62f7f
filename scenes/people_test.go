package scenes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/people"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/hat"
	"ringout/sim/lobby"
)

// withProfiles starts from some, and keeps them up to date through their stored form.
func withProfiles(stored *people.Profiles) func(*scenes.Host) {
	return func(h *scenes.Host) {
		h.Profiles = stored.Clone()
		h.SaveProfiles = func(ps people.Profiles) error {
			data, err := ps.Encode()
			if err == nil {
				*stored, err = people.Parse(data)
			}
			return err
		}
	}
}

func called(name string) func(*scenes.Host) { return func(h *scenes.Host) { h.Settings.Name = name } }

func stageOf(c *hotseat.Couch) *sim.Stage {
	m, _ := screen.Find[*match.Screen](c.App.Context())
	return m.Session.Stage()
}

func TestAProfileKeepsItsCharacterColourAndHatForTheNextLaunch(t *testing.T) {
	var stored people.Profiles
	c := hotseat.New(t, withProfiles(&stored), called("Ann"))
	for _, name := range []string{"Lobby", "Colour", "Colour", "Hat", "Character"} {
		c.Click(name)
	}
	c.Frames(2)
	want := people.Profile{Name: "Ann", Colour: 2, Hat: "bear", Character: "gunner"}
	if !slices.Equal(stored, people.Profiles{want}) {
		t.Fatalf("stored %+v, want %+v", stored, want)
	}
	c = hotseat.New(t, withProfiles(&stored), called("ann"))
	c.Keys("Enter")
	worn := map[hat.Hat]bool{}
	for _, seat := range stageOf(c).Seats {
		worn[hat.Worn(seat.Hat, seat.Colour)] = true
	}
	seat := stageOf(c).Seats[0]
	if seat.Colour != 2 || seat.Hat != "bear" || seat.Character != "gunner" || len(worn) != 4 {
		t.Errorf("a quick match seats %+v, among %d hats", seat.Seat, len(worn))
	}
}

func TestASecondPadTakesAFreeProfileOnItsOwnCard(t *testing.T) {
	stored := people.Profiles{{Name: "Ann"}, {Name: "Bob", Colour: 9, Hat: "cap"}}
	c := hotseat.New(t, withProfiles(&stored), called("Ann"))
	pad := c.Plug("pad")
	c.Click("Lobby")
	c.Buttons(pad, input.PadBottom, input.DpadUp, input.DpadRight)
	c.Expect("lobby")
	c.Click("Start")
	if seat := stageOf(c).Seats[1]; seat.Name != "Bob" || seat.Colour != 9 || seat.Hat != "cap" {
		t.Errorf("the pad's seat is %+v", seat.Seat)
	}
}

func TestProfilesAreChosenAndDeletedByTouch(t *testing.T) {
	stored := people.Profiles{{Name: "Ann", Record: people.Record{Matches: 7, Wins: 3}}, {Name: "Bob", Hat: "cap"}}
	c := hotseat.New(t, withProfiles(&stored))
	c.Use(hotseat.Sizes[len(hotseat.Sizes)-1])
	poke := func(names ...string) {
		for _, name := range names {
			c.Wait(time.Second / 2)
			c.Poke(name)
		}
		c.Wait(time.Second / 2)
	}
	poke("Lobby", "Name")
	if !slices.ContainsFunc(c.App.Report().Texts, func(s string) bool { return strings.HasPrefix(s, "Won 3 of 7") }) {
		t.Errorf("no record among %q", c.App.Report().Texts)
	}
	poke("Bob")
	if got := c.Control("Hat").Value; got != "Cap" || c.App.Settings().Name != "Bob" {
		t.Errorf("%q wears %q", c.App.Settings().Name, got)
	}
	poke("Name", "Delete Bob", "Delete", "Back")
	if len(stored) != 1 || c.App.Settings().Name != "" || c.Control("Hat").Value == "Cap" {
		t.Errorf("%+v are left, and %q is seated", stored, c.App.Settings().Name)
	}
}

func TestARenamedProfileKeepsItsRecordAndItsSeat(t *testing.T) {
	ann := people.Profile{Name: "Ann", Hat: "cap", Record: people.Record{Matches: 7, Wins: 3}}
	stored := people.Profiles{ann, {Name: "Annq"}}
	c := hotseat.New(t, withProfiles(&stored), called("Ann"))
	rename := func(key string) {
		for _, name := range []string{"Rename Ann", key, "Done"} {
			c.Frames(2)
			c.Click(name)
		}
		c.Frames(2)
	}
	c.Click("Lobby")
	c.Click("Name")
	if rename("Q"); stored[0] != ann {
		t.Fatalf("a name that is taken left %+v", stored)
	}
	rename("A")
	if ann.Name = "Anna"; len(stored) != 2 || stored[0] != ann || c.App.Settings().Name != "Anna" {
		t.Errorf("%+v are stored, and %q is seated", stored, c.App.Settings().Name)
	}
}

func TestMedalsUnlockHats(t *testing.T) {
	offered := func(medals int) map[string]bool {
		c := hotseat.New(t)
		c.App.Context().Medals = func() int { return medals }
		c.Click("Lobby")
		seen := map[string]bool{}
		for range hat.Count {
			c.Click("Hat")
			seen[c.Control("Hat").Value] = true
		}
		return seen
	}
	if none, three := offered(0), offered(3); none["Mushroom"] || !three["Mushroom"] || len(three) != len(none)+2 {
		t.Errorf("no medals offer %v, and three %v", none, three)
	}
}

func TestAHatGoesToTheServerAndIntoItsMatch(t *testing.T) {
	stored := people.Profiles{{Name: "Ann", Colour: 5, Hat: "chef"}}
	c := hotseat.New(t, withProfiles(&stored), called("Ann"))
	room := hotseat.NewServer(c)
	room.Enter()
	c.Frames(3)
	content, _ := c.Library.Content("gym")
	options := lobby.Options{Mode: sim.DefaultMode, Map: "gym", Length: sim.TickRate}
	room.Apply(room.State.Host(), lobby.Choose{Options: options, Content: content}, lobby.Start{Options: options})
	c.Reach("results")
	if seat := room.State.Match.Setup.Seats[0]; seat.Hat != "chef" || seat.Colour != 5 {
		t.Errorf("the server seats %+v", seat)
	}
	if got := stored[0].Record.Matches; got != 1 {
		t.Errorf("%d matches on record", got)
	}
	c.Click("Next map")
	c.Frames(5)
	if m := room.State.Match; m.Number != 2 || m.Content.Map.Name == "gym" {
		t.Errorf("match %d is on %s", m.Number, m.Content.Map.Name)
	}
}

func TestAnEveningGoesOnFromTheResults(t *testing.T) {
	var stored people.Profiles
	c := hotseat.New(t, withProfiles(&stored), called("Ann"))
	c.Keys("Enter")
	first := stageOf(c)
	c.Reach("results")
	deaths := int(c.Brawler(0).Stats.Deaths)

	c.Click("Next map")
	if now := stageOf(c); now.Map.Name == first.Map.Name || now.Mode.Name != first.Mode.Name {
		t.Errorf("after %s comes %s on %s", first.Map.Name, now.Mode.Name, now.Map.Name)
	}
	c.Reach("results")
	deaths += int(c.Brawler(0).Stats.Deaths)
	if got := stored.Find("Ann").Record; got.Matches != 2 || got.Wins != 0 || got.Deaths != deaths {
		t.Errorf("the record is %+v, after two lost matches and %d deaths", got, deaths)
	}
	winner := slices.IndexFunc(c.View().Brawlers, func(b sim.BrawlerView) bool { return b.Won })
	tallies := func(s string) bool {
		return strings.HasPrefix(s, "Wins tonight:") && strings.Contains(s, stageOf(c).Seats[winner].Name)
	}
	if !slices.ContainsFunc(c.App.Report().Texts, tallies) {
		t.Errorf("no tally among %q", c.App.Report().Texts)
	}

	c.Click("Change mode")
	c.Click("brawl")
	if c.Expect("match"); stageOf(c).Mode.Name != "brawl" {
		t.Errorf("the mode is %s", stageOf(c).Mode.Name)
	}
	c.Keys("Escape")
	c.Click("Lobby")
	c.Expect("lobby")
}

func TestPracticeIsOnNoRecord(t *testing.T) {
	stored := people.Profiles{{Name: "Ann"}}
	c := hotseat.New(t, withProfiles(&stored))
	setup := hotseat.People(1)
	setup.Length, setup.Seats[0].Name = sim.TickRate, "Ann"
	c.Play(setup)
	if c.Reach("results"); stored[0].Record.Matches != 0 {
		t.Errorf("the record is %+v", stored[0].Record)
	}
}
