package sim

// MaxLength is the longest match: a day.
const MaxLength Ticks = 24 * 60 * 60 * TickRate

// Setup is what is chosen before a match. With the content and the inputs it
// decides everything that happens. Replays store it under its json tags.
type Setup struct {
	Mode   string `json:"Mode"`
	Seed   uint64 `json:"Seed"`
	Length Ticks  `json:"Length"` // zero takes the mode's own
	Seats  []Seat `json:"Seats"`
	// Variants name patches of Catalog.Variants, which change the match for everyone.
	Variants []string `json:"Variants,omitempty"`
	// VariantBag is what the lobby draws each round's variant from, if it does. The rules do not read it.
	VariantBag []string `json:"VariantBag,omitempty"`
	// Truce has easy bots keep the peace until a person fires, throws or charges, and then spare any who has not.
	Truce bool `json:"Truce"`
	// Drawn names the map that was drawn from the content's Bag; empty takes its Map.
	Drawn  string `json:"Drawn,omitempty"`
	Series Series `json:"Series,omitzero"`
	// Trial names the content's Trial, whose rules then take the place of the mode's. See Trial.Setup.
	Trial string `json:"Trial,omitempty"`
}

// Seat is one player's place in a match.
type Seat struct {
	Character string `json:"Character"`
	Team      Team   `json:"Team"`
	// Vacant keeps the seat for a latecomer: it counts for nothing until its
	// first input that is not Absent.
	Vacant bool `json:"Vacant"`
	// Perks name patches of Catalog.Perks, which change this seat's things alone. One may repeat.
	Perks []string `json:"Perks,omitempty"`
	// Dummy is a seat that the rules of a trial play: its inputs count for nothing.
	Dummy bool `json:"Dummy,omitempty"`
	// Lives are what it starts with, in a mode that has lives; zero takes the mode's own.
	Lives int32 `json:"Lives,omitempty"`

	// The rules read none of these.
	Name   string `json:"Name"`
	Colour uint8  `json:"Colour"`        // 0 to MaxPlayers-1
	Hat    string `json:"Hat,omitempty"` // see package hat; empty for its colour's own
	Level  Level  `json:"Level"`
	Wins   int32  `json:"Wins,omitempty"` // rounds of the series that its side has won so far
}
