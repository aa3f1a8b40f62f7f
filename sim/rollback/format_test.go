package rollback

import (
	"testing"

	"ringout/sim"
)

// FuzzFormat checks that a packet which can be read says the same when it is written and read again.
func FuzzFormat(f *testing.F) {
	inputs := batch{first: 5, count: 3}
	inputs.rows[1][0], inputs.rows[2][1] = sim.Input{Aim: 300, Buttons: sim.Jump}, sim.Input{Move: -sim.FullMove}
	f.Add((&clientPacket{confirmed: 2, check: checksum{60, 7}, seats: 0b101, batch: inputs}).appendTo(nil))
	f.Add((&serverPacket{now: 7, ack: 9, batch: inputs}).appendTo(nil, sim.MaxPlayers))
	f.Fuzz(func(t *testing.T, packet []byte) {
		var up, upAgain clientPacket
		if up.parse(packet) == nil && (upAgain.parse(up.appendTo(nil)) != nil || up != upAgain) {
			t.Errorf("%x is not the same client packet as %x", packet, up.appendTo(nil))
		}
		const seats = sim.MaxPlayers
		var down, downAgain serverPacket
		if down.parse(packet, seats) == nil {
			if again := down.appendTo(nil, seats); downAgain.parse(again, seats) != nil || down != downAgain {
				t.Errorf("%x is not the same server packet as %x", packet, again)
			}
		}
	})
}
