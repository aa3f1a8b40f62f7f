package hud

import (
	"strings"
	"testing"

	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
)

// newHUD is for "You" and Pepper in a mode, from its first tick.
func newHUD(t *testing.T, mode string) (*HUD, *sim.View) {
	t.Helper()
	modes := frozen.Library().Modes
	i, err := sim.Find(modes, "mode", mode)
	if err != nil {
		t.Fatal(err)
	}
	stage := &sim.Stage{Mode: modes[i].Look(), Seats: make([]sim.SeatLook, 3)}
	stage.Seats[0].Name, stage.Seats[1].Name, stage.Seats[2].Name = "You", "Pepper", "Moss"
	h, v := New(stage), &sim.View{Tick: 1, Brawlers: make([]sim.BrawlerView, 3)}
	h.Clear(v)
	h.Show(v, 0)
	return h, v
}

func wantBanner(t *testing.T, h *HUD, now float64, title, detail string) {
	t.Helper()
	if b, _ := h.bannerAt(now); b.title != title || b.detail != detail {
		t.Errorf("at %v s the banner is %q, %q; want %q, %q", now, b.title, b.detail, title, detail)
	}
}

func TestRuleIsShownFromTheFirstTickThatIsSeen(t *testing.T) {
	h, v := newHUD(t, "deathmatch")
	const rule = "Most points wins: +1 a kill or ring-out"
	if first, later := h.caption(v, 1), h.caption(v, 30); first != rule || later != "" {
		t.Errorf("the caption is %q, and later %q", first, later)
	}
	v.Tick = 60 * sim.TickRate
	h.Clear(v)
	h.Show(v, 60)
	if got := h.caption(v, 61); got != rule {
		t.Errorf("a latecomer reads %q", got)
	}
}

func TestASeatGoesByItsLatestName(t *testing.T) {
	h, _ := newHUD(t, "rumble")
	if h.stage.Seats[2].Name = "Maya"; h.Name(2) != "Maya" {
		t.Errorf("a latecomer is called %q", h.Name(2))
	}
}

func TestBellSaysTimeAndWhy(t *testing.T) {
	h, v := newHUD(t, "brawl")
	v.Phase, v.Reason = sim.Over, sim.TimeUp
	h.Show(v, 25)
	wantBanner(t, h, 26, "Time!", "Most lives at the bell")
	if got := h.caption(v, 99); got != "Most lives at the bell" {
		t.Errorf("long after, the caption is %q", got)
	}
}

func TestSuddenDeathSaysWhatWinsForAsLongAsItLasts(t *testing.T) {
	h, v := newHUD(t, "ball")
	const tiebreak = "Next goal wins, or the last team standing"
	v.Phase = sim.Overtime
	h.Show(v, 25)
	wantBanner(t, h, 25.5, "Time!", "It is a tie")
	wantBanner(t, h, 27, "Sudden death", tiebreak)
	if got := h.caption(v, 50); got != tiebreak {
		t.Errorf("the caption is %q", got)
	}
	v.Phase, v.Reason, v.Events = sim.Over, sim.GoldenGoal, []sim.Event{{Type: sim.Scored, Power: fixed.One}}
	h.Show(v, 51)
	wantBanner(t, h, 52, "Golden goal!", "First goal in sudden death")
}

func TestAnEndThatIsRolledBackIsNotAnnounced(t *testing.T) {
	h, v := newHUD(t, "brawl")
	v.Phase, v.Reason = sim.Over, sim.LastStanding
	h.Show(v, 10)
	v.Phase, v.Reason = sim.Playing, sim.Undecided
	h.Show(v, 10.1)
	wantBanner(t, h, 10.5, "", "")
}

func TestFeedReadsAsEnglish(t *testing.T) {
	for want, ev := range map[string]sim.Event{
		"Pepper knocked you out":    {Type: sim.RangOut, Player: 0, Other: 1},
		"You knocked out Moss":      {Type: sim.RangOut, Player: 2, Other: 0},
		"You fell":                  {Type: sim.RangOut, Player: 0, Other: sim.Nobody},
		"Moss self-destructed":      {Type: sim.Killed, Player: 2, Other: 2},
		"Moss scored":               {Type: sim.Scored, Player: 2, Other: 2, Power: fixed.One},
		"Pepper scored an own goal": {Type: sim.Scored, Player: 0, Other: 1, Power: fixed.One},
		"":                          {Type: sim.Scored, Player: 0},
	} {
		h, v := newHUD(t, "ball")
		v.Events = []sim.Event{ev}
		h.Show(v, 1)
		var got string
		for _, entry := range h.feed {
			first, words, second := h.wording(&entry.Event)
			if got = h.Name(first) + " " + words + " "; second != sim.Nobody {
				got += h.Name(second)
			}
		}
		if got = strings.TrimSpace(got); got != want {
			t.Errorf("the feed says %q, want %q", got, want)
		}
	}
}
