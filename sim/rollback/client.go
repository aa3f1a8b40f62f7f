package rollback

import (
	"fmt"

	"ringout/sim"
	"ringout/sim/session"
)

const (
	// MaxRollback is the furthest that a client predicts past the last confirmed tick.
	MaxRollback = 30
	// MaxDelay is the most input delay: ticks between a press and its effect on screen.
	MaxDelay = 2

	// nearPing is the round trip, in milliseconds, below which one tick of delay is enough.
	nearPing = 50
	// checksumRepeats is the number of client packets that carry each hash.
	checksumRepeats = 8
	// waitingAfter is how long a client is stalled before its Status says so.
	waitingAfter = sim.TickRate / 2
)

// Transport carries packets between a client and its server. No method may block.
type Transport interface {
	// Send may lose, repeat or reorder packets. It must not keep this one.
	Send(packet []byte)
	// Receive gives the next packet that has arrived, or nil.
	Receive() []byte
	// Ping is the round trip in milliseconds.
	Ping() int
	// Err is why no more packets will come, or nil.
	Err() error
}

// Client is one machine's side of a match that a Server decides. It keeps two
// worlds: the confirmed one takes only the server's inputs, and the predicted
// one runs ahead of it on the guess that everyone else keeps doing what they
// were. Whenever the first moves, the second rolls back to it and resimulates.
type Client struct {
	transport Transport
	seats     []sim.PlayerID
	err       error

	confirmed confirmedState
	predicted session.Stepper
	stale     bool // confirmed has moved since predicted was made

	tick        sim.Tick       // of the prediction; negative during the countdown
	delay       sim.Tick       // input delay; 0 until the first server packet
	localInputs [64]tickInputs // the inputs of seats, by tick
	oldest      sim.Tick       // the first tick in localInputs that the server may lack
	newest      sim.Tick       // the last tick in localInputs
	serverTick  sim.Tick       // its clock, in its newest packet
	connected   bool           // a server packet has arrived
	timeSync    timeSync
	skipping    sim.Ticks // left to wait, for having run ahead
	stalled     sim.Ticks // how long there has been no new tick
	advances    int

	events   eventFilter
	smoother smoother
	view     sim.View

	out    clientPacket
	in     serverPacket
	packet []byte
}

// NewClient joins a match, at its start or under way, to play the given seats,
// in rising order. The countdown stands until the server's own arrives.
func NewClient(
	content *sim.Content, setup sim.Setup, seats []sim.PlayerID, transport Transport, options session.Options,
) (*Client, error) {
	c := &Client{transport: transport, seats: seats, tick: -sim.Tick(options.Countdown)}
	if err := c.predicted.Open(content, setup, options); err != nil {
		return nil, err
	}
	for i, seat := range seats {
		if seat < 0 || int(seat) >= len(setup.Seats) || i > 0 && seat <= seats[i-1] {
			return nil, fmt.Errorf("seats %v are not among the match's %d", seats, len(setup.Seats))
		}
	}
	c.timeSync, c.events.own = newTimeSync(), setOf(seats)
	c.confirmed.Begin(c.predicted.Sim, &c.predicted.World)
	c.confirmed.record = options.Record
	c.confirmed.Stage = c.predicted.Stage
	c.view.CopyFrom(c.predicted.View())
	return c, nil
}

// Stage implements session.Session.
func (c *Client) Stage() *sim.Stage { return c.predicted.Stage }

// Seats implements session.Session.
func (c *Client) Seats() []sim.PlayerID { return c.seats }

// View implements session.Session.
func (c *Client) View() *sim.View { return &c.view }

// Inspect implements session.Session.
func (c *Client) Inspect(debug *sim.Debug) { c.predicted.Sim.Inspect(&c.predicted.World, debug) }

// Predicted is the world that View shows. It must not be changed.
func (c *Client) Predicted() *sim.World { return &c.predicted.World }

// Confirmed is the latest tick that the server has decided.
func (c *Client) Confirmed() session.ConfirmedTick {
	return session.ConfirmedTick{World: &c.confirmed.World, View: c.confirmed.View(), Stage: c.Stage()}
}

// Status implements session.Session.
func (c *Client) Status() session.Status {
	status := session.Status{Countdown: sim.Ticks(max(-c.tick, 0)), Shared: true, Ping: c.transport.Ping()}
	if !c.confirmed.finished {
		status.Waiting, status.Err = c.stalled > waitingAfter, c.err
		status.Joining = c.delay == 0
	}
	if !c.confirmed.finished && c.delay > 0 {
		status.TimeScale = c.timeSync.timeScale()
	}
	return status
}

// Advance implements session.Session.
func (c *Client) Advance(inputs []sim.Input) bool {
	c.advances++
	c.timeSync.tick()
	if !c.confirmed.finished && c.err == nil {
		c.err = c.receive()
	}
	next := c.nextTick()
	if next > c.tick {
		for c.newest < next+c.delay {
			c.newest++
			copy(at(c.localInputs[:], c.newest)[:], inputs)
		}
	}
	if !c.confirmed.finished && c.err == nil {
		c.send()
	}
	if next <= c.tick {
		c.stalled++
		return false
	}
	c.tick, c.stalled = next, 0
	if next <= 0 {
		return false
	}
	c.predict()
	return true
}

// receive takes in every packet that has arrived.
func (c *Client) receive() error {
	closed := c.transport.Err() // asked first, so that the last packets are not missed
	for packet := c.transport.Receive(); packet != nil; packet = c.transport.Receive() {
		handle := c.receiveInputs
		if len(packet) > 0 && packet[0] == snapshotKind {
			handle = c.receiveSnapshot
		}
		if err := handle(packet); err != nil {
			return fmt.Errorf("the server sent something that makes no sense: %w", err)
		}
	}
	return closed
}

func (c *Client) receiveSnapshot(packet []byte) error {
	stamp, world, err := parseSnapshot(packet)
	if err != nil || stamp <= c.confirmed.restored {
		return err
	}
	c.stale = true
	return c.confirmed.restore(stamp, world)
}

func (c *Client) receiveInputs(packet []byte) error {
	r := &c.in
	if err := r.parse(packet, len(c.confirmed.Inputs)); err != nil {
		return err
	}
	if c.connected && r.now != c.serverTick+sendEvery {
		c.timeSync.lossy = lossyFor
	}
	if !c.connected || r.now > c.serverTick {
		c.serverTick, c.connected = r.now, true
		c.oldest = max(c.oldest, r.ack+1)
		c.timeSync.measure(r.now, r.ack)
	}
	c.confirmed.setEnd(r.end)
	for i := range r.batch.count {
		tick := r.batch.first + sim.Tick(i)
		if tick != c.confirmed.World.Tick+1 || c.confirmed.finished {
			continue
		}
		c.stale = true
		isNew := c.confirmed.confirm(&r.batch.rows[i])
		if isNew {
			c.events.confirm(tick, c.confirmed.Events, c.serverTick, c.confirmed.finished)
		}
	}
	return nil
}

// nextTick is the tick to show now: usually one on from the last, and no
// further on if there is a reason to wait.
func (c *Client) nextTick() sim.Tick {
	confirmed := c.confirmed.World.Tick
	next := c.tick + 1
	switch {
	case c.confirmed.finished:
		return max(next, confirmed)
	case !c.connected || c.err != nil:
		return c.tick
	case c.delay == 0 || next <= c.serverTick:
		// Just arrived, or overtaken by the server: start again from its clock.
		if confirmed < c.serverTick {
			return c.tick
		}
		next = c.resync()
	case c.timeSync.correction > 0:
		next += sim.Tick(c.timeSync.correction)
		c.timeSync.reset(next + c.delay)
	case c.timeSync.correction < 0:
		c.skipping = -c.timeSync.correction
		c.timeSync.reset(c.newest + 1)
	}
	if c.skipping > 0 {
		c.skipping--
		return c.tick
	}
	return min(next, confirmed+MaxRollback)
}

// resync guesses from the ping how far ahead of the server to be.
func (c *Client) resync() sim.Tick {
	ping, first := c.transport.Ping(), c.delay == 0
	if first {
		c.tick, c.delay = c.serverTick, MaxDelay
		if ping < nearPing {
			c.delay = 1
		}
	}
	lead := sim.Tick(min(ping, 1000)*sim.TickRate/1000) + c.timeSync.buffer() + sendEvery/2
	next := c.serverTick + max(lead-c.delay, 1)
	if first || c.newest < c.serverTick {
		c.oldest, c.newest = c.serverTick+1, c.serverTick
	}
	c.skipping = 0
	c.timeSync.reset(next + c.delay)
	return next
}

// send sends the latest inputs: every other tick, or on every one while packets are being lost.
func (c *Client) send() {
	if c.timeSync.lossy == 0 && c.advances%2 == 0 {
		return
	}
	r := &c.out
	r.restored, r.confirmed, r.seats = c.confirmed.restored, c.confirmed.World.Tick, setOf(c.seats)
	r.check = c.confirmed.checksumToSend()
	r.batch.count = 0
	if c.delay > 0 {
		// Inputs older than the buffer would arrive after their deadline.
		r.batch.fill(c.localInputs[:], max(c.oldest, c.newest-c.timeSync.buffer()-sendEvery), c.newest)
	}
	c.packet = r.appendTo(c.packet[:0])
	c.transport.Send(c.packet)
}
