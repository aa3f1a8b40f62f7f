package balance

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// SeriesPlan is many series between equal bots: in each they have one level and one character.
type SeriesPlan struct {
	Content *sim.Content
	Setup   sim.Setup // of a first round; its seed is that of the whole run
	Series  int
}

// SeriesReport is the count of a SeriesPlan.
type SeriesReport struct {
	Mode   string
	Series int
	Seed   uint64
	// HeldOn is how many went to the winner of their first round.
	HeldOn int
	Rounds RoundLengths
	Maps   []RoundLengths
	Perks  []PerkRecord

	seats int
}

// RoundLengths is how long some rounds lasted.
type RoundLengths struct {
	Name  string
	Ticks []sim.Tick // rising, once the report is whole
	Draws int
}

// Seconds is the length that a share of the rounds did not pass.
func (r RoundLengths) Seconds(quantile float64) float64 {
	if len(r.Ticks) == 0 {
		return 0
	}
	return float64(r.Ticks[int(quantile*float64(len(r.Ticks)-1))]) / sim.TickRate
}

// PerkRecord is how those who picked a perk fared. One who picked it twice counts twice.
type PerkRecord struct {
	Name              string
	Picked, Won       int // Won counts the picks whose seat took the series
	Rounds, RoundsWon int // that were played with it
}

// AllPerks sums the perks. Only those who are behind pick, so this is the fair share, and not one seat's.
func (r *SeriesReport) AllPerks() PerkRecord {
	all := PerkRecord{Name: "all perks"}
	for _, p := range r.Perks {
		all.Picked, all.Won = all.Picked+p.Picked, all.Won+p.Won
		all.Rounds, all.RoundsWon = all.Rounds+p.Rounds, all.RoundsWon+p.RoundsWon
	}
	return all
}

// RelativeRate is a perk's share of the winners' picks, over its share of all picks.
func (r *SeriesReport) RelativeRate(p PerkRecord) float64 {
	all := r.AllPerks()
	return share(p.Won*all.Picked, p.Picked*all.Won)
}

// RunSeries plays a plan on all cores. It calls played after each series, never twice at once.
func RunSeries(p SeriesPlan, played func()) (*SeriesReport, error) {
	report := newSeriesReport(&p)
	err := playAll(p.Series, p.play, func(rounds []*lobby.Match) {
		report.count(rounds)
		played()
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(report.Rounds.Ticks)
	for _, m := range report.Maps {
		slices.Sort(m.Ticks)
	}
	return report, nil
}

// play gives each round of the i-th series, as it ended.
func (p *SeriesPlan) play(i int) (rounds []*lobby.Match, err error) {
	setup := lobby.FirstRound(p.Content, p.Setup, p.Setup.Seed+uint64(i))
	for seat := range setup.Seats {
		setup.Seats[seat].Character = p.Content.Characters[i%len(p.Content.Characters)].Name
	}
	for series := session.NewSeries(p.Content, setup, nil); series.Due(); series.SkipIntermission() {
		round, err := series.Open(session.Options{})
		if err != nil {
			return nil, err
		}
		for series.Round.World().Phase != sim.Over {
			round.Advance(nil)
		}
		rounds = append(rounds, series.Match())
	}
	return rounds, nil
}

func newSeriesReport(p *SeriesPlan) *SeriesReport {
	r := &SeriesReport{Mode: p.Setup.Mode, Series: p.Series, Seed: p.Setup.Seed, seats: len(p.Setup.Seats)}
	r.Rounds.Name = "all maps"
	for _, m := range p.Content.Bag {
		r.Maps = append(r.Maps, RoundLengths{Name: m.Name})
	}
	for _, perk := range p.Content.Perks {
		r.Perks = append(r.Perks, PerkRecord{Name: perk.Name})
	}
	return r
}

func (r *SeriesReport) count(rounds []*lobby.Match) {
	last := rounds[len(rounds)-1]
	if slices.ContainsFunc(rounds[0].Winners(), last.WonRound) {
		r.HeldOn++
	}
	for _, round := range last.Played {
		r.Rounds.add(round)
		if i := slices.IndexFunc(r.Maps, func(m RoundLengths) bool { return m.Name == round.Map }); i >= 0 {
			r.Maps[i].add(round)
		}
	}
	for _, round := range rounds {
		r.eachPerk(round, func(p *PerkRecord, won int) { p.Rounds, p.RoundsWon = p.Rounds+1, p.RoundsWon+won })
	}
	r.eachPerk(last, func(p *PerkRecord, won int) { p.Picked, p.Won = p.Picked+1, p.Won+won })
}

// eachPerk visits those that a round was played with. won is 1 for a winner's, and otherwise 0.
func (r *SeriesReport) eachPerk(round *lobby.Match, visit func(p *PerkRecord, won int)) {
	for i, seat := range round.Setup.Seats {
		won := 0
		if round.WonRound(sim.PlayerID(i)) {
			won = 1
		}
		for _, name := range seat.Perks {
			visit(&r.Perks[slices.IndexFunc(r.Perks, func(p PerkRecord) bool { return p.Name == name })], won)
		}
	}
}

func (r *RoundLengths) add(round lobby.Round) {
	r.Ticks = append(r.Ticks, round.Ticks)
	if len(round.Winners) == 0 {
		r.Draws++
	}
}

// Print writes the figures of the series, of each map and of each perk.
func (r *SeriesReport) Print(to io.Writer) error {
	w := tabwriter.NewWriter(to, 0, 0, 3, ' ', 0)
	fmt.Fprintf(w, "%d series of %s between %d equal bots, seed %d. Margins are 95%% confidence.\n\n",
		r.Series, r.Mode, r.seats, r.Seed)
	fmt.Fprintf(w, "Median round\t%.1f s\n", r.Rounds.Seconds(0.5))
	fmt.Fprintf(w, "Rounds a series\t%.1f\n", share(len(r.Rounds.Ticks), r.Series))
	fmt.Fprintf(w, "Taken by the first round's winner\t%s\n", percent(r.HeldOn, r.Series))

	fmt.Fprint(w, "\nMap\tRounds\tMedian\t10th to 90th percentile\tDraws\n")
	for _, m := range append(slices.Clone(r.Maps), r.Rounds) {
		if len(m.Ticks) > 0 {
			fmt.Fprintf(w, "%s\t%d\t%.1f s\t%.1f to %.1f s\t%d\n",
				m.Name, len(m.Ticks), m.Seconds(0.5), m.Seconds(0.1), m.Seconds(0.9), m.Draws)
		}
	}
	if all := r.AllPerks(); all.Picked > 0 {
		fmt.Fprint(w, "\nPerk\tPicks\tSeries won\tOf a fair share\tRounds won\n")
		for _, p := range append(slices.Clone(r.Perks), all) {
			fmt.Fprintf(w, "%s\t%d\t%s\t%.2f\t%s\n",
				p.Name, p.Picked, percent(p.Won, p.Picked), r.RelativeRate(p), percent(p.RoundsWon, p.Rounds))
		}
	}
	return w.Flush()
}
