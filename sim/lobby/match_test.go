package lobby_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

func TestALatecomerJoinsTheSmallerTeamAndStaysOnIt(t *testing.T) {
	r := newRoom(t)
	r.choose(lobby.Options{Mode: "rumble", Teams: 2})
	r.do(host, lobby.SetBots{Count: 2},
		lobby.SetTeam{Card: lobby.BotCard(0), Team: 1}, lobby.SetTeam{Card: lobby.BotCard(1), Team: 1})
	r.start()
	var late []lobby.MemberID
	for i := range 5 {
		late = append(late, r.enter(lobby.Token(strconv.Itoa(i)), ""))
	}
	for range 2 {
		var teams []sim.Team
		for _, id := range late {
			teams = append(teams, r.seats(id)[0].Team)
		}
		if want := []sim.Team{2, 2, 2, 1, 2}; !slices.Equal(teams, want) {
			t.Errorf("match %d: teams %v, want %v", r.Match.Number, teams, want)
		}
		r.start()
	}
}

func TestALatecomerHasTheirOwnCharacterWhileASeatHasIt(t *testing.T) {
	r := newRoom(t)
	r.start()
	for i, c := range [][2]string{
		{"sniper", "sniper"}, {"", "ranger"}, {"sniper", "ranger"}, {"Gunner", "gunner"}, {"nobody", "ranger"},
	} {
		enter := lobby.Enter{Token: lobby.Token(strconv.Itoa(i)), People: []lobby.Profile{{Character: c[0]}}}
		r.do(lobby.System, enter)
		if got := r.seats(r.LastID)[0].Character; got != c[1] {
			t.Errorf("latecomer %d asked for %q and plays %q, want %q", i, c[0], got, c[1])
		}
	}
}

func TestNobodyJoinsABrawlOnceALifeIsLost(t *testing.T) {
	r := newRoom(t)
	r.choose(lobby.Options{Mode: "brawl"})
	away := r.enter("away", "Bob")
	r.do(host, lobby.SetBots{Count: 3})
	r.do(lobby.System, lobby.Disconnect{Member: away})
	r.start()
	if prompt := r.enter("prompt", "Cy"); len(r.seats(prompt)) != 1 {
		t.Error("someone who came before the first fall has no seat")
	}
	match, err := session.NewLocal(r.Match.Content, r.Match.Setup, session.Options{})
	if err != nil {
		t.Fatal(err)
	}
	absent := slices.Repeat([]sim.Input{{Buttons: sim.Absent}}, len(match.Seats()))
	for new(lobby.Scheduler).Tick(r.Match, match.World()) == nil {
		match.Advance(absent)
	}
	if w := match.World(); w.Phase != sim.Playing || w.Tick == 0 {
		t.Fatalf("the match closed on tick %d, in phase %v", w.Tick, w.Phase)
	}
	r.do(lobby.System, lobby.Advance{Phase: lobby.Closed})
	late := r.enter("late", "Di")
	r.enter("away")
	if len(r.seats(late))+len(r.seats(away)) != 0 {
		t.Errorf("latecomers play %+v and %+v", r.seats(late), r.seats(away))
	}
	if r.start(); len(r.seats(late)) != 1 || len(r.seats(away)) != 1 {
		t.Error("they do not play in the next match")
	}
}

func TestSomeoneAwayAtTheStartComesBackToTheirOwnChoices(t *testing.T) {
	r := newRoom(t)
	guest := r.enter("guest", "Bob")
	r.do(guest, lobby.SetCharacter{Card: first(guest), Character: "gunner"})
	r.do(lobby.System, lobby.Disconnect{Member: guest})
	r.start()
	r.enter("stranger", "Cy")
	r.enter("guest")
	want := []sim.Seat{{Name: "Bob", Character: "gunner", Colour: 1, Vacant: true}}
	if got := r.seats(guest); !reflect.DeepEqual(got, want) {
		t.Errorf("seats %+v, want %+v", got, want)
	}
}

func TestAMatchThatWasNotChosenNeverStarts(t *testing.T) {
	r := newRoom(t)
	wanted := lobby.Options{Mode: "brawl", Map: "windmill"}
	r.refuse(host, lobby.Choose{Options: wanted}, lobby.ErrNotArrived) // its upload was refused
	r.refuse(host, lobby.Start{Options: wanted}, lobby.ErrNotArrived)
}

func TestTheFirstMatchMayStartItselfWithASeed(t *testing.T) {
	r := newRoom(t)
	r.choose(lobby.Options{Mode: "rumble", AutoStart: 2, Seed: new(uint64(7)), Characters: []string{"", "gunner"}})
	if r.Due() {
		t.Error("it is due with one of two")
	}
	guest := r.enter("guest", "")
	if !r.Due() {
		t.Error("it is not due with two of two")
	}
	for _, want := range []uint64{7, 99} {
		r.do(lobby.System, lobby.Start{Options: r.Options, Seed: 99}, lobby.Advance{Phase: lobby.Over})
		if r.Match.Setup.Seed != want || r.Due() || r.seats(guest)[0].Character != "gunner" {
			t.Errorf("match %d is %+v, and another is due: %v", r.Match.Number, r.Match.Setup, r.Due())
		}
	}
}

func TestAChoiceThatCannotBeGrantedIsKeptUntilItCan(t *testing.T) {
	r := newRoom(t)
	r.choose(lobby.Options{Mode: "rumble", Teams: 3})
	r.do(host, lobby.SetTeam{Card: first(host), Team: 3})
	for _, step := range []struct {
		mode string
		want sim.Team
	}{{"ball", 1}, {"rumble", 3}} {
		if r.choose(lobby.Options{Mode: step.mode, Teams: 3}); r.Cards[0].Seat.Team != step.want {
			t.Errorf("%s: team %d, want %d", step.mode, r.Cards[0].Seat.Team, step.want)
		}
	}
}

func TestCheckRefusesStatesThatNoCommandMakes(t *testing.T) {
	r := newRoom(t)
	r.choose(lobby.Options{Mode: "rumble", Teams: 2})
	r.do(host, lobby.SetBots{Count: 1})
	r.start()
	text, _ := json.Marshal(r.State)
	for name, spoil := range map[string]func(*lobby.State){
		"five teams":       func(s *lobby.State) { s.Options.Teams = 5 },
		"a bot of level 9": func(s *lobby.State) { s.Cards[1].Seat.Level = 9 },
		"the next bot too": func(s *lobby.State) { s.BotLevel = 9 },
		"a person's level": func(s *lobby.State) { s.Cards[0].Seat.Level = 9 },
		"colour 16":        func(s *lobby.State) { s.Cards[0].Seat.Colour = 16 },
		"a colour twice":   func(s *lobby.State) { s.Cards[1].Seat.Colour = s.Cards[0].Seat.Colour },
		"nobody's card":    func(s *lobby.State) { s.Members = nil },
		"bots first":       func(s *lobby.State) { slices.Reverse(s.Cards) },
		"slot 16":          func(s *lobby.State) { s.Cards[0].ID.Slot = 16 },
		"an endless name":  func(s *lobby.State) { s.Cards[0].Seat.Name = strings.Repeat("a", 99) },
		"a seat's team":    func(s *lobby.State) { s.Match.Setup.Seats[9].Team = 5 },
		"a place's slot":   func(s *lobby.State) { s.Match.Places[0].Card.Slot = 16 },
		"too few places":   func(s *lobby.State) { s.Match.Places = s.Match.Places[:1] },
	} {
		var s lobby.State
		if err := json.Unmarshal(text, &s); err != nil || s.Check() != nil {
			t.Fatal(err, s.Check())
		}
		if spoil(&s); s.Check() == nil {
			t.Errorf("%s passes", name)
		}
	}
}
