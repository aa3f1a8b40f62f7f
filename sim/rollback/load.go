package rollback

import "ringout/sim"

// loadLead is how far past the server's last known tick a LoadClient's inputs reach: the age
// of that knowledge, the time until its next packet, and a margin.
const loadLead = 3 * sendEvery

// LoadClient is a load generator. It sends what a Client would, but plays recorded inputs
// and simulates nothing, so that one machine can fill a server.
type LoadClient struct {
	Transport Transport
	// Seat is its own, among the match's Seats.
	Seat  sim.PlayerID
	Seats int
	// Inputs are by tick, and start again when they run out.
	Inputs []sim.Input

	in     serverPacket
	out    clientPacket
	packet []byte
}

// Exchange reads the packets that have come, and sends one. Call it 30 times a second.
func (c *LoadClient) Exchange() error {
	for packet := c.Transport.Receive(); packet != nil; packet = c.Transport.Receive() {
		if stamp, _, err := parseSnapshot(packet); err == nil {
			c.out.restored, c.out.confirmed = stamp, stamp
			continue
		}
		if err := c.in.parse(packet, c.Seats); err != nil {
			return err
		}
		c.out.confirmed = max(c.out.confirmed, c.in.batch.first+sim.Tick(c.in.batch.count)-1)
	}
	batch := &c.out.batch
	batch.first = max(c.in.ack, c.in.now, 0) + 1
	batch.count = max(int(c.in.now+loadLead-batch.first)+1, 0)
	for i := range batch.count {
		batch.rows[i][0] = c.Inputs[(int(batch.first)+i)%len(c.Inputs)]
	}
	c.out.seats = 1 << c.Seat
	c.packet = c.out.appendTo(c.packet[:0])
	c.Transport.Send(c.packet)
	return c.Transport.Err()
}
