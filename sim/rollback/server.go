package rollback

import (
	"slices"

	"ringout/sim"
	"ringout/sim/session"
)

const (
	// sendEvery is the number of ticks between server packets. Packets, not steps,
	// are what a server's time goes on.
	sendEvery = 2
	// maxBehind is how far a client may lag before a snapshot replaces the inputs that it lacks.
	maxBehind = 3 * sim.TickRate
	// checksumEvery is the number of ticks between comparisons of checksums.
	checksumEvery = sim.TickRate
)

// Server is the authority of an online match. Each Tick is a deadline: it
// fixes every seat's input, whatever has arrived, so nobody waits for anybody.
// It steps the match itself, to play the bots, give snapshots and check hashes.
type Server struct {
	// OnDesync, if set, is told when a client's world is not the server's.
	OnDesync func(*Peer, Desync)

	match       *session.Local
	now         sim.Tick
	end         checksum
	peers       []*Peer
	people      []sim.Input
	history     [512]tickInputs
	checkpoints [4]checkpoint // the last few, oldest first

	in     clientPacket
	out    serverPacket
	packet []byte
}

// checkpoint is a past world, kept to compare checksums and to explain a desync.
type checkpoint struct {
	checksum
	world sim.World
}

// Desync is the evidence of a client whose world differs: stepping
// Before by Inputs gives the hash Want after Tick, and the client had Got.
type Desync struct {
	Tick      sim.Tick
	Want, Got uint64
	Before    []byte
	Inputs    [][]sim.Input
}

// NewServer starts a match in which every person is absent until a Peer sends their inputs.
func NewServer(content *sim.Content, setup sim.Setup, options session.Options) (*Server, error) {
	match, err := session.NewLocal(content, setup, session.Options{Record: options.Record})
	if err != nil {
		return nil, err
	}
	s := &Server{match: match, now: -sim.Tick(options.Countdown)}
	s.people = make([]sim.Input, len(match.Seats()))
	s.saveCheckpoint()
	return s, nil
}

// World is the match as it stands. It must not be changed.
func (s *Server) World() *sim.World { return s.match.World() }

// SkipLookahead is session.Local's. Clients are sent the bots' inputs, so it may change on any tick.
func (s *Server) SkipLookahead(on bool) { s.match.SkipLookahead(on) }

// Withdraw makes a seat's bot absent, or brings it back. Clients learn of it from its inputs.
func (s *Server) Withdraw(seat sim.PlayerID, withdrawn bool) { s.match.Withdraw(seat, withdrawn) }

// Countdown is the number of ticks before the first step.
func (s *Server) Countdown() sim.Ticks { return sim.Ticks(max(-s.now, 0)) }

// Over reports whether the match has ended.
func (s *Server) Over() bool { return s.end.tick != 0 }

// Done reports whether the match has ended and no client is still asking how.
func (s *Server) Done() bool {
	return s.Over() && !slices.ContainsFunc(s.peers, (*Peer).responsive)
}

// Tick lets a tick's time pass. It returns how many inputs it had to substitute
// for players who are present but late.
func (s *Server) Tick() (late int) {
	s.now++
	if s.now > 0 && !s.Over() {
		late = s.step()
	}
	if s.now%sendEvery == 0 {
		for _, p := range s.peers {
			p.send()
		}
	}
	return late
}

func (s *Server) step() (late int) {
	var chosen tickInputs
	for seat := range chosen {
		chosen[seat] = session.Absent
	}
	for _, p := range s.peers {
		late += p.takeInputs(&chosen)
	}
	for i, seat := range s.match.Seats() {
		s.people[i] = chosen[seat]
	}
	s.match.Advance(s.people)
	copy(at(s.history[:], s.now)[:], s.match.Inputs())

	if s.World().Phase == sim.Over {
		s.end = s.saveCheckpoint()
	} else if s.now%checksumEvery == 0 {
		s.saveCheckpoint()
	}
	return late
}

func (s *Server) saveCheckpoint() checksum {
	copy(s.checkpoints[:], s.checkpoints[1:])
	newest := &s.checkpoints[len(s.checkpoints)-1]
	newest.world.CopyFrom(s.World())
	newest.checksum = checksum{newest.world.Tick, newest.world.Hash()}
	return newest.checksum
}

// findDesync gives the evidence against a client's hash, if it is wrong and recent enough to tell.
func (s *Server) findDesync(claim checksum) (Desync, bool) {
	for i := 1; i < len(s.checkpoints); i++ {
		before, truth := &s.checkpoints[i-1], &s.checkpoints[i]
		if claim.tick == 0 || claim.tick != truth.tick || claim.hash == truth.hash {
			continue
		}
		d := Desync{Tick: claim.tick, Want: truth.hash, Got: claim.hash, Before: before.world.Bytes()}
		for tick := before.tick + 1; tick <= truth.tick; tick++ {
			d.Inputs = append(d.Inputs, slices.Clone(at(s.history[:], tick)[:len(s.match.Inputs())]))
		}
		return d, true
	}
	return Desync{}, false
}
