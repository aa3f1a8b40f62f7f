package scenes_test

import (
	"slices"
	"testing"
	"time"

	"ringout/input"
	"ringout/input/virtual"
	"ringout/render/geom"
	"ringout/scenes/hotseat"
	"ringout/scenes/runs"
	"ringout/sim"
	"ringout/sim/fixed"
)

// withFriends opens the lobby with a phone in for each name.
func withFriends(t *testing.T, names ...string) (c *hotseat.Couch, phones []*virtual.Pad) {
	c = hotseat.New(t, hotseat.Shipped(t), hotseat.WithPhones, hotseat.Gauntlet(new(runs.Best)))
	c.Click("Lobby")
	c.Click("Phones")
	for _, name := range names {
		phones = append(phones, c.Scan(name))
	}
	c.Click("Done")
	return c, phones
}

func shownOn(c *hotseat.Couch, phone *virtual.Pad) string {
	return c.App.Hub().PhoneDisplay(phone.ID).Name
}

func TestAfterTheCodeOnePressStarts(t *testing.T) {
	c, _ := withFriends(t, "Ann")
	c.Keys("Enter")
	c.Expect("match")
}

func TestAPhoneKeepsItsNameThroughOneDashTooMany(t *testing.T) {
	c, phones := withFriends(t, "")
	phones[0].TypeName("Ann")
	c.Frames(2)
	if c.Buttons(phones[0], input.PadRight); shownOn(c, phones[0]) != "" {
		t.Error("a phone with no seat shows a name")
	}
	if c.Buttons(phones[0], input.PadBottom); shownOn(c, phones[0]) != "Ann" {
		t.Errorf("it comes back as %q", shownOn(c, phones[0]))
	}
}

func TestAPageIgnoresThoseWhoDidNotOpenIt(t *testing.T) {
	c, phones := withFriends(t, "Ann")
	pad := c.Plug("pad")
	c.Buttons(pad, input.PadBottom)
	c.Keys("Period")
	c.Click("Mode")
	c.Buttons(phones[0], input.PadBottom, input.PadRight)
	c.Keys("Period", "Comma")
	c.Expect("gallery")
	c.Keys("Escape")

	c.Buttons(pad, input.DpadUp, input.PadBottom)
	c.Buttons(phones[0], input.PadBottom, input.PadRight)
	c.Expect("keyboard")
	if c.Buttons(pad, input.PadBottom, input.PadStart); c.App.Context().Profiles.Find("Q") == nil {
		t.Errorf("the pad typed Q, and the profiles are %v", c.App.Context().Profiles)
	}
}

func TestPadsAndPhonesAreNumberedApart(t *testing.T) {
	c, _ := withFriends(t, "", "")
	c.Plug("pad")
	if c.Frames(2); !c.Says("Pad 1 connected") {
		t.Errorf("the first pad is greeted with %q", c.App.Report().Texts)
	}
	c.Click("Phones")
	c.Scan("")
	if c.Click("Done"); !c.Says("Phone 3") {
		t.Errorf("the third phone is among %q", c.App.Report().Texts)
	}
}

func TestQuittingAMatchAsksBeforeItSendsPhonesAway(t *testing.T) {
	c, _ := withFriends(t, "Ann")
	c.Keys("Enter", "Escape")
	c.Click("Quit to title")
	c.Expect("dialog")
	c.Click("Leave")
	if c.Expect("title"); c.PhoneServer.Listening() {
		t.Error("the game still listens")
	}
}

func TestTwoPhonesGoFromTheLobbyToTheGauntletAndBack(t *testing.T) {
	c, phones := withFriends(t, "Ann", "Bob", "Cy")
	c.Click("Mode")
	c.Click("gauntlet")
	c.Expect("gauntlet")
	c.Buttons(phones[1], input.PadBottom)
	c.Click("Leave") // the keyboard's
	c.Buttons(phones[2], input.PadBottom)
	c.Click("Start")
	c.Fight()
	if seats := round(c).Setup.Seats; seats[0].Name != "Bob" || seats[1].Name != "Cy" {
		t.Fatalf("the seats are %+v", seats)
	}
	phones[0].LeftStick(1, 0)
	phones[2].LeftStick(-1, 0)
	if c.Frames(10); c.Brawler(0).Vel.X != 0 || c.Brawler(1).Vel.X >= 0 {
		t.Errorf("they run at %v and %v", c.Brawler(0).Vel.X, c.Brawler(1).Vel.X)
	}
	c.Keys("Escape")
	c.Click("Gauntlet")
	c.Click("Back")
	if c.Expect("lobby"); !c.PhoneServer.Listening() || !c.Says("Ann") || !c.Says("Cy") {
		t.Errorf("the lobby has %q", c.App.Report().Texts)
	}
}

func TestTheGauntletLetsAPhoneInUntilItIsLeft(t *testing.T) {
	c := hotseat.New(t, hotseat.Shipped(t), hotseat.WithPhones, hotseat.Gauntlet(new(runs.Best)))
	c.Click("Solo")
	c.Click("Gauntlet")
	c.Click("Phones")
	phone := c.Scan("Ann")
	if c.Click("Done"); shownOn(c, phone) != "Ann" || !c.Says("Best runs together") {
		t.Errorf("the phone shows %q, and the screen %q", shownOn(c, phone), c.App.Report().Texts)
	}
	c.Click("Back")
	c.Keys("ArrowLeft", "Enter")
	if c.Expect("solo"); c.PhoneServer.Listening() {
		t.Error("the game still listens")
	}
}

func TestANumberedNameHasTheNumberOfItsSeat(t *testing.T) {
	if c, phones := withFriends(t, "Ann", ""); shownOn(c, phones[1]) != "Player 3" {
		t.Errorf("the third is %q", shownOn(c, phones[1]))
	}
}

func TestTwoRowsOfCardsShowWhole(t *testing.T) {
	c, _ := withFriends(t, "", "", "", "", "")
	c.Frames(30)
	if last, below := c.Control("Hat", 5), c.Control("Phones"); last.Y+last.H/2 > below.Y-below.H/2 {
		t.Errorf("the fifth player's last row is at %+v, under %+v", last, below)
	}
}

func TestEveryPickerReadsWhatThePerkUnderTheirCursorDoes(t *testing.T) {
	for _, people := range []int{4, 6, input.MaxSeats} {
		c := hotseat.New(t, hotseat.Shipped(t))
		for range people {
			c.Plug("twin")
		}
		c.Frames(1)
		c.StartParty(people, 1, 2)
		c.Fight()
		c.RingOutPeople()
		c.Reach("standings")
		for seat := range sim.PlayerID(people) {
			offer, _ := round(c).OfferTo(seat)
			perks := round(c).Content.Perks
			underCursor := func(p sim.Patch) bool { return p.Name == offer.Perks[offer.Choice] }
			perk := perks[slices.IndexFunc(perks, underCursor)]
			if !c.Says(perk.About) {
				t.Errorf("among %d, nothing says %q", people, perk.About)
			}
		}
	}
}

func TestEscLeavesAPageWhoeverHasOpenedIt(t *testing.T) {
	c := hotseat.New(t)
	pad := c.Plug("first")
	c.Buttons(pad, input.DpadDown)
	padHand(t, c, pad).choose("Lobby")
	c.Keys("Space")
	c.App.Context().Page().Select("mode")
	c.Buttons(pad, input.PadBottom)
	c.Expect("gallery")
	c.Keys("Escape")
	c.Expect("lobby")
}

func TestTheLobbySaysWhosePhoneWouldSleepThroughTheMatch(t *testing.T) {
	c, phones := withFriends(t, "Ann", "Bob")
	c.Unplug(phones[1])
	if c.Frames(2); !c.Says("Bob, wake your phone") {
		t.Errorf("it says %q", c.App.Report().Texts)
	}
	c.Wake(phones[1])
	if c.Frames(2); c.Says("wake your phone") {
		t.Error("it still says so")
	}
}

func TestTheHintsOfNeighboursDoNotCoverEachOther(t *testing.T) {
	c := hotseat.New(t)
	gym, err := c.Library.Content("gym")
	if err != nil {
		t.Fatal(err)
	}
	c.Start(gym, hotseat.People(2), false)
	c.Fight()
	c.Press("D")
	c.Until("the two to meet", func() bool { return (c.Brawler(1).Pos.X - c.Brawler(0).Pos.X).Abs() < 2*fixed.One })
	c.Release("D")
	c.Wait(time.Second)
	var lines []geom.Rect
	report := c.App.Report()
	for i, text := range report.Texts {
		if text == "Hold to dash" {
			lines = append(lines, report.TextAreas[i])
		}
	}
	if len(lines) != 2 || lines[0].Min.X < lines[1].Max.X && lines[1].Min.X < lines[0].Max.X {
		t.Errorf("the same hint of each is at %v", lines)
	}
}
