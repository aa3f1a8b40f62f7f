package sim

// Reason is why a match ended. Replays store these numbers: add at the end.
type Reason uint8

// The reasons.
const (
	Undecided    Reason = iota // it goes on, or its replay does not say
	TimeUp                     // the winners led at the bell
	LastStanding               // everyone else ran out of lives
	Outlasted                  // everyone else fell in sudden death
	GoldenGoal                 // the first goal of sudden death
	Draw                       // the last sides fell on one tick
	Forfeit                    // the winners' rivals were absent
	Abandoned                  // nobody was there to win
	ScoreReached               // the winners were first to the mode's score limit
	ObjectiveMet               // the rules ended it, for what their Description calls Victory
	TrialLost                  // its player is out
	TrialTimeUp                // its goals were not met in time
)

// String is the reason's name in a summary.
func (r Reason) String() string {
	names := [...]string{
		Undecided: "", TimeUp: "time", LastStanding: "last-standing", Outlasted: "sudden-death",
		GoldenGoal: "golden-goal", Draw: "draw", Forfeit: "forfeit", Abandoned: "abandoned",
		ScoreReached: "score-limit", ObjectiveMet: "objective", TrialLost: "lost", TrialTimeUp: "too-slow",
	}
	return enumName(names[:], r)
}

// Explain puts a reason into words for the results. It is empty for Undecided.
func (m *ModeLook) Explain(r Reason) string {
	switch r {
	case TimeUp:
		return "Most " + m.Unit + " at the bell"
	case LastStanding:
		return "Last one standing"
	case Outlasted:
		return "Last one standing in sudden death"
	case GoldenGoal:
		return "First goal in sudden death"
	case Draw:
		return "The last ones fell together"
	case Forfeit:
		return "Won by forfeit: a rival left"
	case Abandoned:
		return "Nobody was left to win"
	case ScoreReached:
		return "First to " + m.target()
	case ObjectiveMet:
		return m.Victory
	case TrialLost:
		return "Knocked out"
	case TrialTimeUp:
		return "Out of time"
	}
	return ""
}
