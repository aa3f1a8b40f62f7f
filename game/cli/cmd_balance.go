//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"ringout/assets"
	"ringout/game/balance"
	"ringout/sim"
	"ringout/sim/lobby"
)

type balanceCmd struct {
	Matches int      `default:"1000" placeholder:"N" help:"Matches to play, shared among the sections; or series, in a mode with rounds (default: ${default})."`
	Only    []string `placeholder:"A,B" help:"Sections to play: melees, maps, characters, weapons, levels, habits, tools or experts (default: all)."`
	Mode    string   `placeholder:"NAME" help:"Mode to play (default: rumble)."`
	Map     string   `placeholder:"NAME|FILE|all" help:"Map's name, a .tmx or .tmj file, or all that suit the mode and the bots (default: the mode's own)."`
	Rounds  *int     `placeholder:"N" help:"Play series, to this many rounds, in place of the sections (default: the mode's own)."`
	Bots    int      `default:"4" placeholder:"N" help:"Bots in a melee (default: ${default})."`
	Seconds *float64 `placeholder:"N" help:"Length of a match (default: the mode's own for a melee, and 60 for a duel)."`
	Seed    *uint64  `placeholder:"N" help:"Seed of the whole run (default: random)."`
	assetsFlag
}

func (c *balanceCmd) Run(console *Console) error {
	if err := c.check(); err != nil {
		return err
	}
	lib, err := c.load(console)
	if err != nil {
		return err
	}
	flags := MatchFlags{Mode: c.Mode, Map: c.Map, Rounds: c.Rounds, Seconds: c.Seconds, Seed: c.Seed, Bots: &c.Bots}
	m, err := flags.start(lib, 0)
	if err != nil {
		return err
	}
	bar := progressbar.NewOptions(c.Matches,
		progressbar.OptionSetWriter(console.Err), progressbar.OptionSetDescription("Playing"),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/4), progressbar.OptionClearOnFinish(),
	)
	// A bar that cannot be drawn is no reason to lose the results.
	played := func() { _ = bar.Add(1) }
	if m.Setup.Series.On() && len(c.Only) == 0 {
		report, err := balance.RunSeries(balance.SeriesPlan{Content: m.Content, Setup: m.Setup, Series: c.Matches}, played)
		if err != nil {
			return err
		}
		return report.Print(console.Out)
	}
	plan, err := c.plan(lib, m)
	if err != nil {
		return err
	}
	report, err := balance.Run(plan, played)
	if err != nil {
		return err
	}
	return report.Print(console.Out)
}

func (c *balanceCmd) check() error {
	const mostMatches = 10_000_000
	switch {
	case c.Matches < 1 || c.Matches > mostMatches:
		return usagef("--matches: there can be 1 to %d, not %d", mostMatches, c.Matches)
	case c.Bots < 2 || c.Bots > sim.MaxPlayers:
		return usagef("--bots: a melee has 2 to %d, not %d", sim.MaxPlayers, c.Bots)
	}
	return nil
}

// plan is for the sections, on the match that the flags have set up.
func (c *balanceCmd) plan(lib *assets.Library, m *lobby.Match) (plan balance.Plan, err error) {
	plan = balance.Plan{
		Arenas: []*sim.Content{m.Content}, Mode: m.Setup.Mode, Length: m.Setup.Length,
		Matches: c.Matches, Bots: c.Bots, Seed: m.Setup.Seed,
	}
	plan.DuelLength = cmp.Or(plan.Length, balance.UsualDuel)
	if plan.Sections, err = parseSections(c.Only); err != nil {
		return plan, err
	}
	if plan.Tour, err = suitedArenas(lib, plan.Mode, c.Bots); err != nil || m.Content.Bag == nil {
		return plan, err
	}
	if len(plan.Tour) == 0 {
		return plan, fmt.Errorf("--map: no map suits %s with %d bots", plan.Mode, c.Bots)
	}
	plan.Arenas = plan.Tour
	return plan, nil
}

func parseSections(names []string) (sections []balance.Section, err error) {
	var known []string
	for _, section := range balance.AllSections() {
		known = append(known, string(section))
	}
	for _, name := range names {
		section := strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(known, section) {
			return nil, fmt.Errorf("--only: unknown section %q; known: %s", name, strings.Join(known, ", "))
		}
		sections = append(sections, balance.Section(section))
	}
	return sections, nil
}

func suitedArenas(lib *assets.Library, mode string, players int) (arenas []*sim.Content, err error) {
	for _, m := range lib.Maps() {
		if !m.Suits(mode) || players < m.MinPlayers || players > m.MaxPlayers {
			continue
		}
		content, err := lib.Content(m.Name)
		if err != nil {
			return nil, err
		}
		arenas = append(arenas, content)
	}
	return arenas, nil
}
