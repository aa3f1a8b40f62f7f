//go:build !js

package phone_test

import (
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"ringout/input"
	"ringout/render/paint"
	"ringout/scenes/hotseat"
	"ringout/sim"
)

// count runs frames, and counts a player's events of a type.
func (c *couch) count(frames int, p sim.PlayerID, event sim.EventType) (n int) {
	for range frames {
		c.run(1)
		for _, e := range c.View().Events {
			if e.Type == event && e.Player == p {
				n++
			}
		}
	}
	return n
}

func TestEachPhoneHasItsOwnSeatColourAndBuzz(t *testing.T) {
	c := newCouch(t).showCode()
	first, second := c.scan("a"), c.scan("b")
	c.fight()
	stage, _ := c.App.Match()
	for i, p := range []*page{first, second} {
		c.await("word of the match", func() bool { return p.now().Display.Playing })
		seat := stage.Seats[1+i]
		if got := p.now().Display; got.Name != seat.Name || paint.Hex(got.Colour) != paint.Seat(seat.Colour) {
			t.Errorf("%s's phone shows %+v", seat.Name, got)
		}
	}

	second.hold(-127, 127, 0)
	if c.count(10, 2, sim.Shot) == 0 {
		t.Error("the right stick does not fire")
	}
	if keys, still, running := c.Brawler(0).Vel.X, c.Brawler(1).Vel.X, c.Brawler(2).Vel.X; keys != 0 || still != 0 ||
		running >= 0 {
		t.Errorf("the brawlers run at %v, %v and %v", keys, still, running)
	}
	c.await("a buzz", func() bool { return second.now().Buzz > 0 })
	if first.now().Buzz != 0 {
		t.Error("the other phone buzzed too")
	}
}

func TestAPressReachesTheNextTickHoweverShort(t *testing.T) {
	c := newCouch(t).showCode()
	p := c.scan("a")
	c.fight()
	p.hold(0, 0, jump)
	p.hold(0, 0, 0)
	if first, later := c.count(1, 1, sim.Jumped), c.count(20, 1, sim.Jumped); first != 1 || later != 0 {
		t.Errorf("%d jumps in the first tick, and %d later", first, later)
	}
}

func TestOnlyLettingGoDashes(t *testing.T) {
	for name, test := range map[string]struct {
		end    func(*couch, *page)
		dashes int
	}{
		"letting go":     {func(_ *couch, p *page) { p.hold(0, 0, 0) }, 1},
		"a lost finger":  {func(_ *couch, p *page) { p.hold(0, 0, cancel) }, 0},
		"a quick return": {func(c *couch, _ *page) { c.dial("a").hold(0, 0, 0) }, 0},
		"sleep": {func(c *couch, p *page) {
			_ = p.conn.CloseNow()
			c.await("the pause", func() bool { return c.Says("Player 2, your phone is asleep") })
			c.scan("a")
			c.Click("Resume")
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCouch(t).showCode()
			p := c.scan("a")
			c.fight()
			p.hold(0, 0, dash)
			if c.run(20); c.Brawler(1).Charge == 0 {
				t.Fatal("no charge")
			}
			test.end(c, p)
			if got := c.count(40, 1, sim.Dashed); got != test.dashes || c.Brawler(1).Charge != 0 {
				t.Errorf("%d dashes, and a charge of %v", got, c.Brawler(1).Charge)
			}
			c.Expect("match")
		})
	}
}

func TestSleepersComeBackToTheirOwnSeats(t *testing.T) {
	c := newCouch(t).showCode()
	a, b := c.scan("a"), c.scan("b")
	_, _ = a.conn.CloseNow(), b.conn.CloseNow()
	c.await("both to sleep", func() bool { return len(c.Phones) == 0 })
	c.Plug("pad")
	newcomer := c.scan("c").now().Display
	for token, was := range map[string]*page{"b": b, "a": a} {
		if got := c.scan(token).now().Display; got != was.now().Display || got == newcomer {
			t.Errorf("%+v came back as %+v, beside %+v", was.now().Display, got, newcomer)
		}
	}
}

func TestANameTypedOnAPhoneIsItsCardsAndComesWithItNextTime(t *testing.T) {
	c := newCouch(t).showCode()
	p := c.scan("a")
	if err := p.conn.Write(t.Context(), websocket.MessageBinary, []byte(`{"name":" Zoë\n<b> "}`)); err != nil {
		t.Fatal(err)
	}
	c.await("the name", func() bool { return p.now().Display.Name == "Zoë <b>" })
	if c.App.Context().Profiles.Find("Zoë <b>") == nil {
		t.Error("no profile was made")
	}
	if got := c.scan("b&name=Wilhelmina+Mangosteen").now().Display.Name; got != "Wilhelmina Mango" {
		t.Errorf("a phone that remembers a name is seated as %q", got)
	}
}

func TestAPhoneThatFallsSilentIsAsleep(t *testing.T) {
	c := newCouch(t).showCode()
	conn, _, err := websocket.Dial(t.Context(), c.link+"socket?phone=a", nil) //nolint:bodyclose // Dial does
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() }) // it never reads, and so answers no ping
	c.await("it to come", func() bool { return len(c.Phones) == 1 })
	c.await("it to be missed", func() bool { return len(c.Phones) == 0 })
}

func get(address string) (status int, body string) {
	response, err := http.Get(address)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func TestOnlyTheCodeGetsIn(t *testing.T) {
	c := newCouch(t).showCode()
	code := path.Base(c.link)
	root := strings.TrimSuffix(c.link, code+"/")
	for _, typed := range []string{c.link, root + strings.ToLower(code)} {
		if status, body := get(typed); status != http.StatusOK || !strings.Contains(body, "Ringout pad") {
			t.Errorf("%s gives %d", typed, status)
		}
	}
	for _, wrong := range []string{"", "pad.js", "socket?phone=a", code[1:] + "/", code + "A/socket?phone=a"} {
		if status, body := get(root + wrong); status != http.StatusNotFound || strings.Contains(body, code) {
			t.Errorf("/%s gives %d: %s", wrong, status, body)
		}
	}
}

func TestItListensOnlyFromTheAskingUntilTheLobbyIsLeft(t *testing.T) {
	c := newCouch(t)
	if c.listeners != 0 {
		t.Fatal("it listens unasked")
	}
	p, old := c.showCode().scan("a"), c.link
	c.press("Done", "Back", "Leave")
	c.Expect("title")
	if status, _ := get(old); status != 0 {
		t.Errorf("the link still gives %d", status)
	}
	c.await("the phone to be told", func() bool { return p.now().End == "stopped" && p.now().closed })

	c.Click("Lobby")
	if c.run(1); c.Says("Asleep") || c.listeners != 1 {
		t.Errorf("after %d listeners the lobby says %q", c.listeners, c.App.Report().Texts)
	}
	if c.showCode(); path.Base(c.link) == path.Base(old) {
		t.Error("the code is used again")
	}
	if c.scan("a"); !c.App.Hub().IsPhone(input.Pad(0)) || !c.App.Hub().Connected(input.Pad(0)) {
		t.Error("a slot is still kept for a phone that was sent away")
	}
}

func TestPastALimitAPhoneIsDropped(t *testing.T) {
	c := newCouch(t).showCode()
	for name, frames := range map[string][][]byte{
		"short": {{1}}, "no name": {[]byte(`{"other":1}`)}, "long": {make([]byte, 1000)},
		"a flood": slices.Repeat([][]byte{make([]byte, 5)}, 50000),
	} {
		p := c.scan("a")
		for _, frame := range frames {
			if p.conn.Write(t.Context(), websocket.MessageBinary, frame) != nil {
				break
			}
		}
		c.await(name+" to be dropped", func() bool { return p.now().closed })
	}
	for i := range input.MaxPads {
		c.dial(strconv.Itoa(i)).hold(0, 0, 0)
	}
	ninth := c.dial("ninth")
	c.await("the ninth to be refused", func() bool { return ninth.now().End == "full" })
}

func TestAPhonePlaysInAnOnlineRoomUntilThatIsLeft(t *testing.T) {
	c := newCouch(t)
	c.App.Context().Home()
	hotseat.NewServer(c.Couch).Enter()
	c.Wait(time.Second)
	p := c.showCode().scan("a")
	c.press("Done", "Start")
	c.Fight()
	c.run(60)
	seat := c.App.Report().Seats[1].Player
	p.hold(0, 0, jump)
	if c.count(10, seat, sim.Jumped) != 1 {
		t.Error("its brawler does not jump")
	}
	c.App.Context().Home()
	c.await("the phone to be told", func() bool { return p.now().End == "stopped" })
}
