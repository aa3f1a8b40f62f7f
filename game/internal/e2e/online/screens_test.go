//go:build e2e

package online

import (
	"io/fs"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"ringout/assets"
	"ringout/game"
	"ringout/game/store"
	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/online"
	"ringout/scenes/title"
	"ringout/sim"
)

// party is several games, each on a machine of its own, whose frames pass in real time.
type party struct {
	t       *testing.T
	couches []*hotseat.Couch
}

func (p *party) arrive(name string, mods ...fs.FS) *hotseat.Couch {
	p.t.Setenv("XDG_CONFIG_HOME", p.t.TempDir())
	c := hotseat.New(p.t, func(h *scenes.Host) {
		h.Library = must(assets.LoadFS(mods...))
		h.Menu, h.Settings.Name = []title.Entry{online.Entry(game.Network(store.Open()))}, name
	})
	p.couches = append(p.couches, c)
	p.t.Cleanup(func() {
		if p.t.Failed() {
			p.t.Logf("%q was reading %q", name, c.App.Report().Texts)
		}
	})
	c.Wait(time.Second)
	c.Click("Online")
	c.Reach("online")
	return c
}

func (p *party) until(what string, done func() bool) {
	p.t.Helper()
	last := time.Now()
	until(p.t, what, func() bool {
		elapsed := time.Since(last)
		last = last.Add(elapsed)
		for _, c := range p.couches {
			c.Elapsed = elapsed
			c.Frames(1)
			c.Elapsed = time.Second / 60
		}
		return done()
	})
}

func (p *party) reach(screen string, couches ...*hotseat.Couch) {
	p.t.Helper()
	for _, c := range couches {
		p.until("the "+screen+" screen opens", func() bool { return c.App.Screen() == screen })
	}
	settled := time.Now().Add(700 * time.Millisecond) // a screen ignores presses while it slides in
	p.until("it settles", func() bool { return time.Now().After(settled) })
}

func fill(c *hotseat.Couch, field, text string) {
	c.Click(field)
	frame := c.Poll()
	frame.Typed = []rune(text)
	c.App.Update(frame)
	c.Frames(1)
}

// shown finds the text on the screen that has some words in it.
func shown(c *hotseat.Couch, words string) string {
	for _, text := range c.App.Report().Texts {
		if strings.Contains(text, words) {
			return text
		}
	}
	return ""
}

func look(t *testing.T, c *hotseat.Couch, name string) {
	t.Helper()
	c.Shot("online-" + name)
	if clipped := c.App.Report().Clipped; len(clipped) > 0 {
		t.Errorf("%s: clipped: %q", name, clipped)
	}
}

// keepMode has a host choose the mode on show, so that it does not become a party when guests come.
func keepMode(host *hotseat.Couch) {
	mode := host.Control("Mode")
	host.Point(mode.X, mode.Y)
	host.Keys("ArrowRight", "ArrowLeft")
}

func TestHostingNearbyThroughTheScreens(t *testing.T) {
	t.Setenv("RINGOUT_LAN", "127.0.0.1")
	p := &party{t: t}
	short := fstest.MapFS{"modes/rumble.toml": {Data: []byte("extends = 'rumble'\nseconds = 8\n")}}
	ann, bo, cy := p.arrive("Ann", short), p.arrive("Bo"), p.arrive("")
	look(t, ann, "join")
	ann.Click("Host on this network")
	p.reach("lobby", ann)
	keepMode(ann)
	server, code := shown(ann, "127.0.0.1:"), shown(ann, "-")

	fill(bo, "Server", server)
	fill(bo, "Room", strings.ToLower(code))
	bo.Click("Join")
	fill(cy, "Room", server+"/?room="+code)
	cy.Click("Watch")
	p.reach("lobby", bo, cy)
	pad := bo.Plug("pad")
	bo.Frames(1)
	bo.Buttons(pad, input.PadBottom)
	p.until("everyone sees everyone, and the host's own mode", func() bool {
		return ann.Says("Bo") && ann.Says("Player 1") && ann.Says("1 watching") &&
			bo.Says("Ann") && bo.Says("0:08") && cy.Says("Waiting for the host")
	})
	look(t, ann, "lobby-host")
	look(t, bo, "lobby-guest")

	ann.Click("Start")
	p.reach("match", ann, bo, cy)
	p.until("the countdown is over", func() bool { return cy.View().Tick > 10 })
	pad.LeftStick(-1, 0)
	p.until("the pad's brawler runs on the other screens", func() bool {
		return ann.Brawler(2).Move < 0 && cy.Brawler(2).Move < 0
	})
	if ann.Brawler(0).Move != 0 || ann.Brawler(1).Move != 0 ||
		ann.Brawler(3).Status == sim.Vacant || ann.Brawler(4).Status != sim.Vacant {
		t.Errorf("the seats are wrong: %+v", ann.View().Brawlers[:5])
	}
	pad.LeftStick(0, 0)
	ann.Keys("Escape")
	paused := ann.View().Tick
	p.until("the match goes on behind the menu", func() bool { return ann.View().Tick > paused+30 })
	look(t, ann, "pause")
	look(t, bo, "match")
	ann.Click("Resume")

	p.reach("results", ann, bo, cy)
	look(t, bo, "results")
	ann.Click("Rematch")
	p.reach("match", ann, bo, cy)

	ann.Keys("Escape")
	p.reach("pause", ann)
	ann.Click("Quit to title")
	p.reach("dialog", bo)
	if look(t, bo, "stopped"); !bo.Says("shutting down") {
		t.Errorf("with the host gone, the guest reads %q", bo.App.Report().Texts)
	}
}

func TestASilentServerIsNotSaidToGoOn(t *testing.T) {
	s, p := serve(t), &party{t: t}
	c := p.arrive("Ann")
	fill(c, "Server", s.url)
	c.Click("Open a room")
	p.reach("lobby", c)
	c.Click("Start")
	p.reach("match", c)
	p.until("the countdown is over", func() bool { return c.View().Tick > 10 })

	_ = s.Process.Signal(syscall.SIGSTOP)
	p.until("it says so", func() bool { return c.Says("Reconnecting") })
	if ping := shown(c, " ms"); ping != "" {
		t.Errorf("it still shows %q", ping)
	}
	c.Keys("Escape")
	if p.reach("pause", c); c.Says("goes on") {
		t.Error("the pause menu says that the match goes on")
	}
	_ = s.Process.Signal(syscall.SIGCONT)
	p.until("the match goes on again", func() bool { return c.Says("goes on") })

	_ = s.Process.Kill()
	if p.reach("dialog", c); !c.Says("has gone away") || !c.Says("Rejoin") {
		t.Errorf("with the server gone, it reads %q", c.App.Report().Texts)
	}
	look(t, c, "lost")
}

func TestTheScreensFitAndExplain(t *testing.T) {
	s, p := serve(t), &party{t: t}
	c := p.arrive("Maximiliane")
	c.Click("Open a room")
	if c.Wait(time.Second / 2); !c.Says("needs a server") || c.Selected().ID != "server" {
		t.Errorf("with no server it selects %s, and says %q", c.Selected().ID, c.App.Report().Texts)
	}
	for _, try := range []struct{ field, text, button, want string }{
		{"Room", "00000-00000", "Join", "which server"},
		{"Server", s.url, "Join", "no room with that code"},
	} {
		fill(c, try.field, try.text)
		c.Click(try.button)
		if p.reach("dialog", c); !c.Says(try.want) {
			t.Errorf("%+v: it says %q", try, c.App.Report().Texts)
		}
		c.Click("OK")
		c.Reach("online")
	}
	everySize := func(name string) {
		for _, size := range hotseat.Sizes {
			if size.Width < 2000 { // larger ones only take longer to draw
				c.Screen = input.Point{X: size.Width, Y: size.Height}
				c.Frames(2)
				look(t, c, name+"-"+size.Name)
			}
		}
	}
	everySize("join")
	c.Click("Open a room")
	p.reach("lobby", c)
	everySize("lobby")
	c.Keys("Escape")
	c.Expect("online")
	until(t, "the connection closes", func() bool { return s.metric("connections") == 0 })
}
