//go:build !ebitenginevmguest

package game

import "time"

// stopwatch measures frames.
type stopwatch struct{ last time.Time }

// lap is the time since the lap before.
func (s *stopwatch) lap() time.Duration {
	before := s.last
	if s.last = time.Now(); before.IsZero() {
		return 0
	}
	return s.last.Sub(before)
}
