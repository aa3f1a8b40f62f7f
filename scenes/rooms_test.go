package scenes_test

import (
	"testing"
	"time"

	"ringout/input"
	"ringout/scenes/hotseat"
	"ringout/scenes/online"
	"ringout/sim"
	"ringout/sim/lobby"
)

// pressEach clicks controls, and lets each page settle.
func pressEach(c *hotseat.Couch, names ...string) {
	for _, name := range names {
		c.Wait(time.Second / 2)
		c.Click(name)
	}
	c.Wait(time.Second / 2)
}

// asGuest is a couch in the lobby of Ann's room.
func asGuest(t *testing.T) (c *hotseat.Couch, room *hotseat.Server, ann lobby.MemberID) {
	c = hotseat.New(t)
	room = hotseat.NewServer(c)
	ann = room.Add("Ann")
	content, _ := c.Library.Content("skyline")
	options := lobby.Options{Mode: "rumble", Map: "skyline", Teams: 2, Length: sim.TickRate}
	room.Apply(ann, lobby.Choose{Options: options, Content: content})
	room.Enter()
	return c, room, ann
}

func TestRoomsAreLookedForOnlyWhileTheOnlineScreenShows(t *testing.T) {
	c := hotseat.New(t)
	room := hotseat.NewServer(c)
	online.Entry(room).Open(c.App.Context())
	for _, step := range []struct {
		press    string
		browsers int
	}{{"Recent", 1}, {"Quick play", 0}, {"Back", 1}, {"Back", 0}} {
		if pressEach(c, step.press); room.Browsers != step.browsers {
			t.Errorf("after %s, on the %s screen, %d are looking", step.press, c.App.Screen(), room.Browsers)
		}
	}
}

func TestAGuestMutesForThemselves(t *testing.T) {
	c, room, ann := asGuest(t)
	room.Apply(ann, lobby.Say{Text: "first"})
	if c.Wait(time.Second); !c.Says("Ann: first") {
		t.Errorf("the lobby says %q", c.App.Report().Texts)
	}
	c.Wait(10 * time.Second)
	pressEach(c, "Private room", "Ann")
	if c.Says("Kick") {
		t.Error("a guest is offered a kick")
	}
	pressEach(c, "Mute", "Chat")
	room.Apply(ann, lobby.Say{Text: "second"})
	if c.Wait(time.Second); c.Says("first") || c.Says("second") {
		t.Errorf("the chat says %q", c.App.Report().Texts)
	}
}

func TestAPadSaysAPhraseAndIsBackInTheFight(t *testing.T) {
	c, room, ann := asGuest(t)
	options := room.State.Options
	options.Length = 0
	room.Apply(ann, lobby.Choose{Options: options}, lobby.Start{Options: options})
	c.Reach("match")
	pad := c.Plug("Xbox")
	c.Keys("Escape")
	c.Wait(time.Second)
	c.Buttons(pad, input.DpadDown, input.PadBottom)
	c.Wait(time.Second)
	c.Buttons(pad, input.PadBottom)
	if c.Expect("match"); len(room.State.Chat) != 1 || room.State.Chat[0].Text != "Hello!" {
		t.Errorf("the chat is %v", room.State.Chat)
	}

	room.Apply(ann, lobby.StopMatch{Match: 1})
	c.Frames(2)
	c.Expect("lobby")
}

func TestAFighterIsToldWhoComesAndSeesTheirOwnLine(t *testing.T) {
	c, room, ann := asGuest(t)
	options := room.State.Options
	options.Length = 0
	room.Status.StartsIn = 12
	if c.Wait(time.Second); !c.Says("Starting in 12") {
		t.Errorf("the lobby says %q", c.App.Report().Texts)
	}
	room.Apply(ann, lobby.Choose{Options: options}, lobby.Start{Options: options})
	c.Reach("match")
	room.Add("Maya")
	c.Keys("Enter")
	c.Wait(time.Second / 2)
	if say := c.Control("Say"); say.Y < float64(c.Screen.Y)*0.75 {
		t.Errorf("the chat is at %v, over the fight", say.Y)
	}
	c.Typed = []rune("hi")
	c.Frames(1)
	c.Keys("Enter")
	if c.Wait(time.Second / 2); !c.Says("Maya has joined.") || !c.Says(": hi") {
		t.Errorf("the match says %q", c.App.Report().Texts)
	}
	c.Expect("match")
}

func TestAGuestIsReadyAndVotesFromTheResults(t *testing.T) {
	c, room, ann := asGuest(t)
	room.Apply(ann, lobby.Start{Options: room.State.Options})
	c.Reach("results")
	c.Wait(2 * time.Second)
	pressEach(c, "Vote on map", "skyline", "Ready")
	if me, _ := room.State.Member(room.Me); !me.Ready || me.Vote != "skyline" || !c.Says("1 of 2 ready") {
		t.Errorf("the guest is %+v, and reads %q", me, c.App.Report().Texts)
	}
}

func TestAHostsGameChoosesTheMapThatIsVotedFor(t *testing.T) {
	c := hotseat.New(t)
	room := hotseat.NewServer(c)
	room.Enter()
	ann := room.Add("Ann")
	c.Wait(time.Second)
	for range 2 { // the same wish holds again after the host has overruled it
		before := room.State.Options.Map
		for _, arena := range c.Library.Maps() {
			if arena.Suits(room.State.Options.Mode) && arena.Name != before {
				room.Apply(ann, lobby.Vote{Map: arena.Name})
			}
		}
		voter, _ := room.State.Member(ann)
		if c.Frames(2); room.State.Options.Map != voter.Vote || voter.Vote == "" {
			t.Fatalf("the vote is for %q, and the map %q", voter.Vote, room.State.Options.Map)
		}
		options := room.State.Options
		options.Map = before
		content, _ := c.Library.Content(before)
		room.Apply(room.Me, lobby.Choose{Options: options, Content: content})
		if c.Frames(2); room.State.Options.Map != before {
			t.Fatal("the host was overruled")
		}
	}
}
