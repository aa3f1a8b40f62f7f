package sim

import "ringout/sim/part"

func init() { part.Register[Flight]("ballistic", Ballistic{}) }

// Ballistic leaves a bullet to its gravity and drag.
type Ballistic struct{}

// Steer implements Flight.
func (Ballistic) Steer(*Frame, *Bullet) Outcome { return Pass }
