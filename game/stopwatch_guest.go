//go:build ebitenginevmguest

package game

import (
	"time"

	"ringout/sim"
)

// stopwatch has nothing to measure in a guest of Ebitengine's vmhost, whose host
// asks for frames at any pace it likes. Each stands for one tick.
type stopwatch struct{}

func (stopwatch) lap() time.Duration { return time.Second / sim.TickRate }

func (stopwatch) sleepUntil(time.Duration) {}
