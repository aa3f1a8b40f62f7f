package script

import (
	"fmt"
	"math"
	"strings"

	"ringout/sim"
	"ringout/sim/fixed"
)

// keys are the buttons, with left and right above them.
type keys uint32

const (
	left keys = 1 << (16 + iota)
	right
	keyBits = 18
)

type keyWord struct {
	word string
	key  keys
}

var words = [...]keyWord{
	{"left", left}, {"right", right}, {"down", keys(sim.Down)}, {"jump", keys(sim.Jump)},
	{"attack", keys(sim.Dash)}, {"fire", keys(sim.Fire)}, {"grenade", keys(sim.Grenade)},
	{"next", keys(sim.Next)}, {"previous", keys(sim.Previous)}, {"taunt", keys(sim.Taunt)},
	{"absent", keys(sim.Absent)}, {"cancel", keys(sim.Cancel)},
}

// String is the keys' words, with spaces between.
func (k keys) String() string {
	var held []string
	for _, w := range words {
		if k&w.key != 0 {
			held = append(held, w.word)
		}
	}
	return strings.Join(held, " ")
}

func (k keys) input(aim fixed.Angle) sim.Input {
	input := sim.Input{Aim: aim, Buttons: sim.Buttons(k)}
	if k&left != 0 {
		input.Move -= sim.FullMove
	}
	if k&right != 0 {
		input.Move += sim.FullMove
	}
	return input
}

// Words is what ParseWords reads as an input. It rounds the aim to a degree, and any move to a full one.
func Words(in sim.Input) string {
	held := keys(in.Buttons)
	switch {
	case in.Move < 0:
		held |= left
	case in.Move > 0:
		held |= right
	}
	degrees := int(math.Round(in.Aim.Radians() * 180 / math.Pi))
	return strings.TrimSpace(fmt.Sprintf("aim=%d %v", degrees, held))
}
