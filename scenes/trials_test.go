package scenes_test

import (
	"testing"
	"testing/fstest"
	"time"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/screen"
	"ringout/scenes/trials"
	"ringout/sim"
)

// withSprint adds a trial that is a run to the right, through one gate.
func withSprint(t *testing.T, more string) func(*scenes.Host) {
	t.Helper()
	const floor = `<map orientation="orthogonal" width="40" height="20" tilewidth="1" tileheight="1"><objectgroup>
		<object id="1" x="10" y="14" width="26" height="2"/><object id="2" type="spawn" x="12" y="14"><point/></object>
		<object id="3" type="hill" x="30" y="10" width="4" height="4"/></objectgroup></map>`
	lib, err := assets.LoadAloneFS(frozen.Files(), fstest.MapFS{
		"variants/slow.toml": {Data: []byte("[multiply]\ncharacter.move.speed = 0.6")},
		"variants/fast.toml": {Data: []byte("[multiply]\ncharacter.move.speed = 2")},
		"trials/sprint.tmx":  {Data: []byte(floor)},
		"trials/sprint.toml": {Data: []byte(more + "\ngoals = [{ kind = 'reach' }]\n" +
			"[medals]\ngold = 2\nsilver = 4\nbronze = 6\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return func(h *scenes.Host) { h.Library = lib }
}

// sprint starts the clock, dawdles, and runs.
func sprint(c *hotseat.Couch, dawdle time.Duration) {
	c.Frames(3)
	c.Keys("X")
	c.Wait(dawdle)
	c.Press("D")
	c.Reach("trial-result")
	c.Release("D")
}

func openSprint(t *testing.T, saved *hotseat.TrialStore, more string) *hotseat.Couch {
	t.Helper()
	c := hotseat.New(t, withSprint(t, more), saved.Career)
	for _, name := range []string{"Solo", "Trials", "sprint"} {
		c.Wait(time.Second)
		c.Click(name)
	}
	c.Expect("trial")
	return c
}

func ghostTicks(c *hotseat.Couch) int {
	open, _ := screen.Find[*trials.Screen](c.App.Context())
	return len(open.Arena.Ghost) - 1
}

func TestOnlyABetterRunReplacesTheMedalAndTheGhost(t *testing.T) {
	saved := new(hotseat.TrialStore)
	c := openSprint(t, saved, "")
	var bests []sim.Ticks
	for i, try := range []struct {
		dawdle time.Duration
		says   string
		kept   sim.Medal
	}{{time.Second, "Silver", sim.Silver}, {3 * time.Second, "Bronze", sim.Silver}, {0, "Gold", sim.Gold}} {
		sprint(c, try.dawdle)
		record := saved.Progress.Trials["sprint"]
		if !c.Says(try.says) || record.Medal != try.kept || c.App.Context().Medals() != int(try.kept) {
			t.Errorf("try %d left %+v, and says %q", i, record, c.App.Report().Texts)
		}
		c.Keys("R")
		c.Expect("trial")
		if bests = append(bests, record.Best); ghostTicks(c) != int(record.Best) {
			t.Errorf("the ghost takes %d ticks, and the best is %d", ghostTicks(c), record.Best)
		}
	}
	if bests[1] != bests[0] || bests[2] >= bests[0] {
		t.Errorf("the best times were %v", bests)
	}
}

func TestATrialWaitsForThePlayerAndStartsAgainAtOnce(t *testing.T) {
	saved := new(hotseat.TrialStore)
	c := openSprint(t, saved, "")
	pad := c.Plug("pad")
	for name, retry := range map[string]func(){
		"a key":   func() { c.Keys("R") },
		"a pad":   func() { c.Buttons(pad, input.PadBottom, input.RightClick) },
		"a tap":   func() { c.PokeAt(input.Point{X: 900, Y: 300}); c.Poke("Retry") },
		"a fall":  func() { c.Press("A"); c.Wait(3 * time.Second); c.Release("A") },
		"the end": func() { c.Wait(7 * time.Second) },
	} {
		if c.Wait(time.Second); c.View().Tick != 0 {
			t.Fatalf("the clock runs by itself before %s", name)
		}
		if c.Keys("Space"); c.View().Tick == 0 {
			t.Fatalf("a jump does not start the clock before %s", name)
		}
		if retry(); c.View().Tick != 0 {
			t.Errorf("%s does not start the trial again", name)
		}
	}
	if saved.Progress.Medals() != 0 {
		t.Errorf("nothing was won, and yet: %+v", saved.Progress)
	}
}

func TestAMedalOutlivesAChangeOfTheRules(t *testing.T) {
	saved := new(hotseat.TrialStore)
	sprint(openSprint(t, saved, ""), 0)
	first := saved.Progress.Trials["sprint"]

	c := openSprint(t, saved, "variants = ['slow']")
	if ghostTicks(c) >= 0 {
		t.Error("a run that no longer holds is still the ghost")
	}
	sprint(c, 0)
	if now := saved.Progress.Trials["sprint"]; now.Medal != sim.Gold || now.Best <= first.Best || !c.Says("Silver") {
		t.Errorf("the record went from %+v to %+v", first, now)
	}
}

func TestAFriendsRunIsVerifiedAndRaced(t *testing.T) {
	friend, cheat := new(hotseat.TrialStore), new(hotseat.TrialStore)
	sprint(openSprint(t, friend, ""), time.Second)
	sprint(openSprint(t, cheat, "variants = ['fast']"), 0)

	mine := new(hotseat.TrialStore)
	c := hotseat.New(t, withSprint(t, ""), mine.Career)
	c.Drop("cheat.ringout", cheat.Runs["sprint"])
	if !c.Says("not verified") || c.Says("Race") {
		t.Errorf("a run on changed content gives %q", c.App.Report().Texts)
	}
	c.Keys("Enter")
	c.Expect("replay")

	c.Drop("friend.ringout", friend.Runs["sprint"])
	if !c.Says("Verified: silver") {
		t.Errorf("a true run gives %q", c.App.Report().Texts)
	}
	c.Keys("Enter")
	if want := friend.Progress.Trials["sprint"].Best; ghostTicks(c) != int(want) || mine.Progress.Medals() != 0 {
		t.Errorf("the ghost takes %d ticks, not %d, or gave a medal: %+v", ghostTicks(c), want, mine.Progress)
	}
	sprint(c, 0)
	if !c.Says("faster than") || mine.Progress.Medals() != 3 {
		t.Errorf("beating it gives %q and %+v", c.App.Report().Texts, mine.Progress)
	}

	stranger := new(hotseat.TrialStore)
	c = hotseat.New(t, stranger.Career)
	c.Drop("friend.ringout", friend.Runs["sprint"])
	c.Keys("Enter")
	sprint(c, 0)
	if !c.Says("Gold") || stranger.Progress.Medals() != 0 || len(stranger.Runs) != 0 {
		t.Errorf("a trial that is not installed gives %q and %+v", c.App.Report().Texts, stranger.Progress)
	}
}
