package runs

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"ringout/scenes/savefile"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Version is the format that Encode writes.
const Version = 1

// MaxSize is the most bytes of a file, far more than any real one has.
const MaxSize = 256 << 10

const (
	firstYear, lastYear = 1900, 9999
	lastDay             = lastYear*1_00_00 + 12_31
	maxWho              = sim.MaxChallengers * (lobby.MaxName + 3)
)

// file is the stored form. Numbers are written whole and read as floats, so that 3.0 is as good as 3.
type file[N int | float64] struct {
	Version N           `toml:"version"`
	Runs    []stored[N] `toml:"run,omitempty"`
}

type stored[N int | float64] struct {
	Mode    string    `toml:"mode"`
	Players N         `toml:"players"`
	Who     string    `toml:"who"`
	Started time.Time `toml:"started"`
	Seed    string    `toml:"seed"` // TOML's integers have a bit too few
	Daily   N         `toml:"daily,omitempty"`
	Cleared N         `toml:"cleared"`
	Ticks   N         `toml:"ticks"`
}

// Encode gives the runs as TOML.
func (b *Best) Encode() ([]byte, error) {
	f := file[int]{Version: Version}
	for _, r := range *b {
		f.Runs = append(f.Runs, stored[int]{
			Mode: r.Mode, Players: r.Players, Who: r.Who, Started: time.UnixMilli(r.Started).UTC(),
			Seed: strconv.FormatUint(r.Seed, 10), Daily: int(r.Daily), Cleared: r.Cleared, Ticks: int(r.Ticks),
		})
	}
	return toml.Marshal(f)
}

// Parse reads what Encode wrote, or a person has edited. It keeps the runs of a mode that this game lacks.
func Parse(data []byte) (Best, error) {
	var f file[float64]
	if err := savefile.Decode(data, Version, &f); err != nil {
		return nil, err
	}
	var all Best
	for i, s := range f.Runs {
		run, err := runOf(s)
		if err != nil {
			return nil, fmt.Errorf("run %d: %w", i+1, err)
		}
		all = append(all, run)
	}
	return all.With(), nil
}

func runOf(s stored[float64]) (run Run, err error) {
	run.Mode, run.Who, run.Started = strings.ToLower(s.Mode), lobby.Printable(s.Who, maxWho), s.Started.UnixMilli()
	if run.Mode == "" || s.Started.IsZero() {
		return run, errors.New("it has no mode or no start")
	}
	if year := s.Started.UTC().Year(); year < firstYear || year > lastYear {
		return run, fmt.Errorf("it started in the year %d, not from %d to %d", year, firstYear, lastYear)
	}
	if run.Seed, err = strconv.ParseUint(s.Seed, 10, 64); err != nil {
		return run, fmt.Errorf("its seed is %.30q, not a whole number", s.Seed)
	}
	var daily, ticks int
	err = cmp.Or(
		savefile.Whole("players", s.Players, 1, sim.MaxChallengers, &run.Players),
		savefile.Whole("daily", s.Daily, 0, lastDay, &daily),
		savefile.Whole("cleared", s.Cleared, 0, sim.MaxWins, &run.Cleared),
		savefile.Whole("ticks", s.Ticks, 0, math.MaxInt32, &ticks),
	)
	run.Daily, run.Ticks = Day(daily), sim.Tick(ticks)
	return run, err
}
