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

// sleepUntil waits until some time after the last lap.
func (s *stopwatch) sleepUntil(after time.Duration) {
	if left := after - time.Since(s.last); left > 0 {
		time.Sleep(left)
	}
}
