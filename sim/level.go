package sim

// Level says who plays a seat: a person, or a bot of some skill.
type Level uint8

// The levels.
const (
	Person Level = iota
	Easy
	Normal
	Hard
	Expert

	LastLevel = Expert
)

// String is the level's name, as flags and reports spell it.
func (l Level) String() string {
	names := [...]string{Person: "person", Easy: "easy", Normal: "normal", Hard: "hard", Expert: "expert"}
	return enumName(names[:], l)
}

func botLevel(name string) Level {
	level := LastLevel
	for level > Easy && level.String() != name {
		level--
	}
	return level
}
