// Package progress is what a player has done alone, and its stored form: the lesson,
// and each trial's medal and best time. It knows no screen, and no place to store it.
package progress

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ringout/scenes/savefile"
	"ringout/sim"
)

// The stored form's version, and its limit in bytes.
const (
	Version = 1
	MaxSize = 1 << 20
)

// Progress is everything that is kept. The zero value is a first launch.
type Progress struct {
	// Welcomed says that the lesson has been taken or passed over, so the title offers it no more.
	Welcomed bool
	// Taught says that the lesson was played to its end.
	Taught bool
	// Truce says that the next quick match is the first after the lesson.
	Truce bool
	// Trials has the records by name, those of trials that are no longer installed too.
	Trials map[string]Record
}

// Record is the best of one trial. The medal is kept beside the time, so that it outlives a change of the rules.
type Record struct {
	Medal sim.Medal
	Best  sim.Ticks
}

// Medals counts a gold as three, and a silver as two.
func (p *Progress) Medals() (n int) {
	for _, r := range p.Trials {
		n += int(r.Medal)
	}
	return n
}

// With is the progress with one record replaced. It never takes a medal away.
func (p *Progress) With(trial string, r Record) Progress {
	with := *p
	with.Trials = map[string]Record{}
	maps.Copy(with.Trials, p.Trials)
	r.Medal = max(r.Medal, p.Trials[trial].Medal)
	with.Trials[trial] = r
	return with
}

// Reconcile corrects a key-by-key merge: where two copies of the game have both played a trial, the better wins.
func Reconcile(merged *Progress, base, ours, theirs Progress) {
	for name, their := range theirs.Trials {
		r, our := merged.Trials[name], ours.Trials[name]
		if was := base.Trials[name]; our != was && their != was {
			r.Best = min(our.Best, their.Best)
		}
		r.Medal = max(our.Medal, their.Medal)
		*merged = merged.With(name, r)
	}
}

type storedProgress struct {
	Version  float64                 `toml:"version"`
	Welcomed bool                    `toml:"welcomed"`
	Taught   bool                    `toml:"taught"`
	Truce    bool                    `toml:"truce"`
	Trials   map[string]storedRecord `toml:"trials,omitempty"`
}

type storedRecord struct {
	Medal   string  `toml:"medal"`
	Seconds float64 `toml:"seconds"`
}

// Encode gives the stored form.
func (p *Progress) Encode() ([]byte, error) {
	stored := storedProgress{Version, p.Welcomed, p.Taught, p.Truce, map[string]storedRecord{}}
	for name, r := range p.Trials {
		stored.Trials[name] = storedRecord{r.Medal.String(), math.Round(float64(r.Best)/sim.TickRate*1000) / 1000}
	}
	return toml.Marshal(stored)
}

// Parse reads the stored form.
func Parse(text []byte) (Progress, error) {
	var stored storedProgress
	if err := savefile.Decode(text, Version, &stored); err != nil {
		return Progress{}, err
	}
	p := Progress{stored.Welcomed, stored.Taught, stored.Truce, map[string]Record{}}
	for _, name := range slices.Sorted(maps.Keys(stored.Trials)) {
		record, err := stored.Trials[name].parse()
		if _, twice := p.Trials[strings.ToLower(name)]; twice {
			err = errors.New("it is listed twice, in different letter cases")
		}
		if err != nil {
			return Progress{}, fmt.Errorf("trial %q: %w", name, err)
		}
		p.Trials[strings.ToLower(name)] = record
	}
	return p, nil
}

func (s storedRecord) parse() (Record, error) {
	ticks := math.Round(s.Seconds * sim.TickRate)
	if inRange := ticks >= 0 && ticks <= float64(sim.MaxLength); !inRange {
		return Record{}, fmt.Errorf("seconds is %g, not from 0 to %d", s.Seconds, sim.MaxLength/sim.TickRate)
	}
	for medal := range sim.Gold + 1 {
		if strings.EqualFold(medal.String(), strings.TrimSpace(s.Medal)) {
			return Record{medal, sim.Ticks(ticks)}, nil
		}
	}
	return Record{}, fmt.Errorf("medal is %.30q, not gold, silver, bronze or none", s.Medal)
}
