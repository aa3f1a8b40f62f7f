package scenes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ringout/input"
	"ringout/input/virtual"
	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/play"
	"ringout/sim"
	"ringout/sim/session"
)

// botsIn plays a short match between bots to its results.
func botsIn(t *testing.T, mode, arena string, seed uint64) *hotseat.Couch {
	t.Helper()
	c, setup := hotseat.New(t), hotseat.People(4)
	setup.Mode, setup.Seed, setup.Length = mode, seed, 25*sim.TickRate
	for i := range setup.Seats {
		setup.Seats[i].Level = sim.Hard
	}
	content, err := c.Library.Content(arena)
	if err != nil {
		t.Fatal(err)
	}
	c.Start(content, setup, false)
	c.Reach("results")
	return c
}

// row is the n texts that follow a player's name in the table.
func row(c *hotseat.Couch, name string, n int) []string {
	texts := c.App.Report().Texts
	return texts[slices.Index(texts, name)+1:][:n]
}

func TestTheResultsSayWhyTheMatchEnded(t *testing.T) {
	c, setup := hotseat.New(t), hotseat.People(2)
	loseADuel(c)
	c.Reach("results")
	wantTexts(t, c, "B wins!", "Most points at the bell")

	for length, reason := range map[sim.Ticks]string{4: "Most lives at the bell", 120: "Last one standing"} {
		setup.Mode, setup.Length = "brawl", length*sim.TickRate
		c.Play(setup)
		c.Press("A")
		c.Until("the end", func() bool {
			if c.Brawler(0).Grounded && c.Brawler(0).Vel.X == 0 {
				c.Tap("Space") // over whoever is in the way
			}
			return c.View().Phase == sim.Over
		})
		c.Release("A")
		c.Reach("results")
		wantTexts(t, c, "B wins!", reason)
	}
}

func TestAnOwnFallHasAColumn(t *testing.T) {
	c := hotseat.New(t)
	loseADuel(c)
	c.Reach("results")
	wantTexts(t, c, "Own falls", "-1 each")
	if got, want := row(c, "A", 4), []string{"-1", "0", "0", "1"}; !slices.Equal(got, want) {
		t.Errorf("score, kills, ring-outs and own falls are %q, want %q", got, want)
	}
}

func TestEachRowOfTheResultsAddsUp(t *testing.T) {
	scored := 0
	for mode, arena := range map[string]string{
		"rumble": "skyline", "deathmatch": "foundry", "hill": "summit", "ball": "stadium",
	} {
		c := botsIn(t, mode, arena, 3)
		var worths []int
		for _, text := range c.App.Report().Texts {
			if number, ok := strings.CutSuffix(text, " each"); ok {
				worth, _ := strconv.Atoi(number)
				worths = append(worths, worth)
			}
		}
		for _, name := range []string{"A", "B", "C", "D"} {
			cells, sum := row(c, name, 1+len(worths)), 0
			for i, worth := range worths {
				count, _ := strconv.Atoi(cells[1+i])
				sum, scored = sum+worth*count, scored+count
			}
			if cells[0] != strconv.Itoa(sum) {
				t.Errorf("%s: %s's row is %q, worth %v each", mode, name, cells, worths)
			}
		}
	}
	if scored == 0 {
		t.Error("nobody scored, so nothing was added")
	}
}

func TestYouWinGoesByTheSeatAndNotByTheName(t *testing.T) {
	for _, try := range []struct {
		person      int
		name, wants string
	}{{1, "Bob", "You win!"}, {0, "You", "Player 2 wins!"}, {0, "Bob", "Bob wins!"}} {
		view := []sim.BrawlerView{{Status: sim.Alive, Rank: 2}, {Player: 1, Status: sim.Alive, Rank: 1, Won: true}}
		c := resultsOf(t, try.name, sim.PlayerID(try.person), view, "rumble", "gym")
		wantTexts(t, c, try.wants)
	}
}

func TestAGoalThatNobodyOfTheTeamScoredIsTheTeams(t *testing.T) {
	view := []sim.BrawlerView{
		{Status: sim.Alive, Rank: 2, Stats: sim.Stats{OwnGoals: 1}},
		{Player: 1, Status: sim.Alive, Rank: 1, Won: true, Score: 1, Stats: sim.Stats{Awarded: 1}},
	}
	c := resultsOf(t, "Idle", 0, view, "ball", "stadium")
	wantTexts(t, c, "Team Tide wins!", "Tide 1 (1 gifted)", "Own goals")
	if idle, culprit := row(c, "Idle", 3), row(c, "A", 3); !slices.Equal(idle, []string{"0", "0", "0"}) ||
		culprit[2] != "1" {
		t.Errorf("score, goals and own goals are %q, and %q for the culprit", idle, culprit)
	}
}

// ended is a session that is over from the start, as a view says.
type ended struct {
	session.Session
	local sim.PlayerID
	view  sim.View
}

func (e *ended) Seats() []sim.PlayerID  { return []sim.PlayerID{e.local} }
func (e *ended) View() *sim.View        { return &e.view }
func (*ended) Advance([]sim.Input) bool { return false }

// resultsOf shows the results of a duel whose second seat has a name, as seen from a local seat.
func resultsOf(t *testing.T, name string, local sim.PlayerID, brawlers []sim.BrawlerView, mode,
	arena string) *hotseat.Couch {
	t.Helper()
	c, setup := hotseat.New(t), hotseat.People(2)
	setup.Mode, setup.Seats[1].Name = mode, name
	content, err := c.Library.Content(arena)
	if err != nil {
		t.Fatal(err)
	}
	played, err := session.NewLocal(content, setup, session.Options{})
	if err != nil {
		t.Fatal(err)
	}
	over := &ended{Session: played, local: local}
	over.view.CopyFrom(played.View())
	over.view.Phase, over.view.Brawlers = sim.Over, brawlers
	open := func(session.Options) (session.Session, error) { return over, nil }
	runner, err := play.Start{Open: open}.Run(c.App.Context())
	if err != nil {
		t.Fatal(err)
	}
	match.Open(c.App.Context(), runner, []input.Device{input.Anything})
	c.Reach("results")
	return c
}

func TestTheResultsStayWhileAnyoneKeepsFighting(t *testing.T) {
	c := hotseat.New(t)
	loseADuel(c)
	c.Reach("results")
	rematch := c.Control("Rematch")
	taps := map[string]func(*hotseat.Couch, *virtual.Pad){
		"jump":       func(c *hotseat.Couch, _ *virtual.Pad) { c.Keys("Space") },
		"pad's jump": func(c *hotseat.Couch, pad *virtual.Pad) { c.Buttons(pad, input.PadBottom) },
		"pad's back": func(c *hotseat.Couch, pad *virtual.Pad) { c.Buttons(pad, input.PadRight) },
		"fire": func(c *hotseat.Couch, _ *virtual.Pad) {
			c.Point(rematch.X, rematch.Y)
			c.Keys(input.MouseLeft)
		},
		"finger": func(c *hotseat.Couch, _ *virtual.Pad) { c.PokeAt(input.Point{X: rematch.X, Y: rematch.Y}) },
	}
	for name, tap := range taps {
		for _, gap := range []time.Duration{100 * time.Millisecond, time.Second} {
			c := hotseat.New(t)
			pad := c.Plug("pad")
			loseADuel(c)
			for range 8 * time.Second / gap {
				tap(c, pad)
				c.Wait(gap)
			}
			if c.App.Screen() != "results" || !c.Says("Let go of the buttons") {
				t.Fatalf("%s every %v: the %s screen says %q", name, gap, c.App.Screen(), c.App.Report().Texts)
			}
			c.Wait(1500 * time.Millisecond)
			c.Buttons(pad, input.PadBottom)
			c.Expect("match")
		}
	}
}

func TestThePauseAndTheCountdownGiveTheModeAndItsRule(t *testing.T) {
	const rule = "Most points wins: +1 a kill or ring-out, -1 your own fall"
	c := hotseat.New(t)
	c.Keys("Enter")
	wantTexts(t, c, "Rumble", rule)
	c.Wait(4 * time.Second)
	c.Keys("Escape")
	wantTexts(t, c, "Paused", "Rumble on Skyline", rule)

	setup := hotseat.People(2)
	setup.Length = sim.TickRate
	c.Play(setup)
	c.Until("sudden death", func() bool { return c.View().Phase == sim.Overtime })
	c.Keys("Escape")
	wantTexts(t, c, "Sudden death. Last one standing wins")
}
