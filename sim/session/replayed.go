package session

import (
	"ringout/sim"
	"ringout/sim/replay"
)

// Replayed is a recorded round, shown from its track. It runs no rules, so it
// can go to any frame at once.
type Replayed struct {
	replay *replay.Round
	frame  int32
	view   sim.View
	err    error
}

// NewReplayed starts at the first frame.
func NewReplayed(r *replay.Round) (*Replayed, error) {
	s := &Replayed{replay: r}
	s.Seek(0)
	return s, s.err
}

// Frame is the one that View shows.
func (s *Replayed) Frame() int32 { return s.frame }

// Seek goes to a frame, or as near as there is one. It stays where it is if that
// cannot be read, and Status says why.
func (s *Replayed) Seek(frame int32) {
	frame = min(max(frame, 0), s.replay.Frames-1)
	view, err := s.replay.View(frame)
	s.err = err
	if err == nil {
		s.frame = frame
		s.view.CopyFrom(view)
	}
}

// Advance goes to the next frame, if there is one.
func (s *Replayed) Advance([]sim.Input) bool {
	before := s.frame
	s.Seek(before + 1)
	return s.frame != before
}

// Stage implements Session.
func (s *Replayed) Stage() *sim.Stage { return &s.replay.Stage }

// Seats are none: everyone only watches.
func (*Replayed) Seats() []sim.PlayerID { return nil }

// View implements Session.
func (s *Replayed) View() *sim.View { return &s.view }

// Inspect has no geometry to give.
func (*Replayed) Inspect(*sim.Debug) {}

// Status implements Session.
func (s *Replayed) Status() Status { return Status{Err: s.err} }
