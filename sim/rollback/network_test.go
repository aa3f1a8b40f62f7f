package rollback_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/rollback"
	"ringout/sim/session"
)

// micros is the simulated time.
type micros int64

const (
	milli      micros = 1000
	second            = 1000 * milli
	tickLength        = second / sim.TickRate
)

// conditions are how a simulated network treats packets, the same in each direction.
type conditions struct {
	roundTrip, jitter micros // each packet takes half the round trip, give or take the jitter
	loss, repeats     int    // percent
}

var (
	nearby = conditions{roundTrip: 20 * milli}
	far    = conditions{roundTrip: 150 * milli}
	lossy  = conditions{roundTrip: 150 * milli, jitter: 30 * milli, loss: 10, repeats: 5}
)

func contentFor(t testing.TB, mode string) *sim.Content {
	t.Helper()
	lib := frozen.Library()
	i, err := sim.Find(lib.Modes, "mode", mode)
	if err != nil {
		t.Fatal(err)
	}
	content, err := lib.Content(lib.Modes[i].Map)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func setupFor(mode string, seed uint64, seconds, people int) sim.Setup {
	setup := sim.Setup{Mode: mode, Seed: seed, Length: sim.Ticks(seconds * sim.TickRate)}
	for range people {
		setup.Seats = append(setup.Seats, sim.Seat{Character: sim.DefaultCharacter})
	}
	return setup
}

// network is a server and its clients, with time and packets simulated.
type network struct {
	t       testing.TB
	content *sim.Content
	setup   sim.Setup
	rand    *rand.Rand
	now     micros

	server   *rollback.Server
	nextTick micros
	clients  []*client

	inputs  [][]sim.Input // as decided, by tick
	views   []sim.View
	desyncs []rollback.Desync
}

func newNetwork(t testing.TB, setup sim.Setup) *network {
	t.Helper()
	return newNetworkOn(t, contentFor(t, setup.Mode), setup)
}

func newNetworkOn(t testing.TB, content *sim.Content, setup sim.Setup) *network {
	t.Helper()
	n := &network{t: t, content: content, setup: setup, rand: rand.New(rand.NewPCG(setup.Seed, 1))}
	var err error
	n.server, err = rollback.NewServer(n.content, setup,
		session.Options{Countdown: session.Countdown, Record: func(f session.ConfirmedTick) {
			n.inputs, n.views = append(n.inputs, slices.Clone(f.Inputs)), append(n.views, sim.View{})
			n.views[f.World.Tick].CopyFrom(f.View)
		}})
	if err != nil {
		t.Fatal(err)
	}
	n.server.OnDesync = func(_ *rollback.Peer, d rollback.Desync) { n.desyncs = append(n.desyncs, d) }
	return n
}

// client is one machine: a session, its clock, whoever plays on it, and its two pipes.
type client struct {
	*rollback.Client
	network    *network
	peer       *rollback.Peer
	conditions conditions
	up, down   pipe
	nextTick   micros
	drift      micros // of its clock, in thousandths
	frozen     bool   // like a hidden tab
	err        error

	// play gives a seat's input. A bot does, unless a test says otherwise.
	play func(seat sim.PlayerID) sim.Input
	// watch is shown each new view.
	watch     func(*sim.View)
	snapshots int
	frames    []frame
}

type frame struct {
	tick    sim.Tick
	hash    uint64
	stepped bool
}

func (n *network) join(w conditions, seats ...sim.PlayerID) *client {
	return n.joinFrom(nil, w, seats...)
}

func (n *network) joinFrom(world *sim.World, w conditions, seats ...sim.PlayerID) *client {
	n.t.Helper()
	c := &client{network: n, conditions: w, nextTick: n.now + w.roundTrip/2 + micros(n.rand.Int64N(int64(tickLength)))}
	c.drift = micros(n.rand.IntN(11) - 5)
	var err error
	var ahead *session.Prepared // every other client has its rules made ahead, as between rounds
	if len(n.clients)%2 == 1 {
		if ahead, err = session.Prepare(n.content, n.setup); err != nil {
			n.t.Fatal(err)
		}
	}
	c.Client, err = rollback.NewClient(n.content, n.setup, seats, clientEnd{c}, session.Options{
		Countdown: n.server.Countdown(), From: world, Prepared: ahead,
		Record: func(f session.ConfirmedTick) {
			c.frames = append(c.frames, frame{f.World.Tick, f.World.Hash(), f.Inputs != nil})
		},
	})
	if err != nil {
		n.t.Fatal(err)
	}
	crew := bot.New(n.rules(), n.rand.Uint64())
	c.play = func(seat sim.PlayerID) sim.Input { return crew.Input(c.Predicted(), seat, sim.Hard) }
	c.connect()
	n.clients = append(n.clients, c)
	return c
}

func (n *network) rules() *sim.Sim {
	rules, err := sim.New(n.content, n.setup)
	if err != nil {
		n.t.Fatal(err)
	}
	return rules
}

func (c *client) connect() { c.peer = c.network.server.Join(serverEnd{c}, c.Seats()) }

// pipe is packets on their way, in order of arrival.
type pipe struct {
	inFlight []datagram
	cut      bool
	bytes    int
}

type datagram struct {
	arrives micros
	packet  []byte
}

func (p *pipe) send(n *network, w conditions, packet []byte) {
	p.bytes += len(packet)
	for again := true; again && !p.cut; again = n.rand.IntN(100) < w.repeats {
		if n.rand.IntN(100) >= w.loss {
			p.schedule(n.now+w.roundTrip/2-w.jitter+micros(n.rand.Int64N(int64(2*w.jitter+1))), packet)
		}
	}
}

func (p *pipe) schedule(arrives micros, packet []byte) {
	i := len(p.inFlight)
	for i > 0 && p.inFlight[i-1].arrives > arrives {
		i--
	}
	p.inFlight = slices.Insert(p.inFlight, i, datagram{arrives, bytes.Clone(packet)})
}

func (p *pipe) receive(now micros) (packet []byte) {
	if len(p.inFlight) > 0 && p.inFlight[0].arrives <= now {
		packet, p.inFlight = p.inFlight[0].packet, p.inFlight[1:]
	}
	return packet
}

type clientEnd struct{ *client }

func (w clientEnd) Send(packet []byte) { w.up.send(w.network, w.conditions, packet) }
func (w clientEnd) Receive() []byte    { return w.down.receive(w.network.now) }
func (w clientEnd) Ping() int          { return int(w.conditions.roundTrip / milli) }
func (w clientEnd) Err() error         { return w.err }

type serverEnd struct{ *client }

func (l serverEnd) Send(packet []byte) { l.down.send(l.network, l.conditions, packet) }
func (l serverEnd) SendReliable(packet []byte) {
	l.snapshots++
	l.down.schedule(l.network.now+2*l.conditions.roundTrip, packet)
}

// step lets time pass until the next tick of anyone's clock.
func (n *network) step() {
	var due *client
	n.now = n.nextTick
	for _, c := range n.clients {
		if c.nextTick < n.now {
			due, n.now = c, c.nextTick
		}
	}
	if due != nil {
		due.tick()
		return
	}
	for _, c := range n.clients {
		for packet := c.up.receive(n.now); packet != nil; packet = c.up.receive(n.now) {
			if err := c.peer.Receive(packet); err != nil {
				n.t.Fatalf("the server refused an honest packet: %v", err)
			}
		}
	}
	n.server.Tick()
	n.nextTick += tickLength
}

func (c *client) tick() {
	if !c.frozen {
		var inputs []sim.Input
		for _, seat := range c.Seats() {
			inputs = append(inputs, c.play(seat))
		}
		if c.Advance(inputs) && c.watch != nil {
			c.watch(c.View())
		}
	}
	c.nextTick += tickLength * 1000 / (1000 + micros(c.Status().TimeScale) + c.drift)
}

func (n *network) until(what string, done func() bool) {
	n.t.Helper()
	for deadline := n.now + 300*second; !done(); n.step() {
		if n.now > deadline {
			n.t.Fatalf("five minutes passed before %s", what)
		}
	}
}

func (n *network) untilTick(tick sim.Tick) {
	n.t.Helper()
	n.until("the tick came", func() bool { return n.server.World().Tick >= tick })
}

// finish plays until every client that is running shows the end, and checks that they have the server's world.
func (n *network) finish() {
	n.t.Helper()
	n.until("everyone saw the end", func() bool {
		return !slices.ContainsFunc(n.clients, func(c *client) bool { return !c.frozen && c.View().Phase != sim.Over })
	})
	for i, c := range n.clients {
		if got, want := c.Confirmed().World.Hash(), n.server.World().Hash(); !c.frozen && got != want {
			n.t.Errorf("client %d ended on %x, and the server on %x", i, got, want)
		}
	}
}

// firstTick is the first tick from the given one on at which the server's inputs and view satisfy is, or 0.
func (n *network) firstTick(from sim.Tick, is func(inputs []sim.Input, view *sim.View) bool) sim.Tick {
	for tick := from; int(tick) < len(n.inputs); tick++ {
		if is(n.inputs[tick], &n.views[tick]) {
			return tick
		}
	}
	return 0
}
