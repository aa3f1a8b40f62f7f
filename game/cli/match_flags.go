package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"ringout/assets"
	"ringout/game"
	"ringout/sim"
	"ringout/sim/lobby"
)

// MatchFlags choose a match. Every command that starts one embeds them.
type MatchFlags struct {
	Mode       string   `placeholder:"NAME" help:"Mode to play (default: rumble)."`
	Map        string   `placeholder:"NAME|FILE|all" help:"Map's name, a .tmx or .tmj file, or all to draw one each round (default: the mode's own)."`
	Rounds     *int     `placeholder:"N" help:"The first side to win N rounds wins (default: the mode's own)."`
	Variants   []string `placeholder:"A,B" help:"Variants to lay over the mode. With random among them, each round draws one."`
	Players    *int     `placeholder:"N" help:"Seats for people or a script, numbered from 0. Without --bots, it means no bots."`
	Bots       *int     `placeholder:"N" help:"Bots, seated after the players."`
	Characters []string `placeholder:"A,B" help:"Characters, by seat."`
	Level      []string `placeholder:"A,B" help:"Skill, by bot: easy, normal, hard or expert. One value sets all."`
	Teams      int      `placeholder:"N" help:"Deal the seats in turn into 2 to 4 teams."`
	Seconds    *float64 `placeholder:"N" help:"Length of the match, or of a round (default: the mode's own)."`
	Seed       *uint64  `placeholder:"N" help:"Seed of the match (default: random)."`
	assetsFlag
}

// assetsFlag is that of every command that loads content.
type assetsFlag struct {
	Assets []string `placeholder:"DIR|ZIP" sep:"none" help:"Folder or pack of content to lay over the built-in one."`
}

// usageError is a wrong call, as against bad input.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// people is the number of seats for people; usual is the command's own.
func (f *MatchFlags) people(usual int) int {
	if f.Players != nil {
		return *f.Players
	}
	return usual
}

// bots is their number. In a gauntlet they are challengers, so there is one only if there is nobody else.
func (f *MatchFlags) bots(lib *assets.Library, people int) int {
	mode, err := sim.Find(lib.Modes, "mode", f.Mode)
	switch {
	case f.Bots != nil:
		return *f.Bots
	case f.Players != nil:
		return 0
	case err == nil && lib.Modes[mode].IsGauntlet():
		return max(1-people, 0)
	}
	return lobby.UsualPlayers - people
}

// Lobby is a lobby on this machine, set up as the flags ask. Unless they say, it has usualPeople.
func (f *MatchFlags) Lobby(lib *assets.Library, usualPeople int) (*lobby.Local, error) {
	people := f.people(usualPeople)
	options, bots, err := f.commands(lib, people)
	if err != nil {
		return nil, err
	}
	choose, err := f.withContent(lib, options)
	if err != nil {
		return nil, err
	}
	profiles := make([]lobby.Profile, people)
	for i := range profiles {
		profiles[i].Name = lobby.PlayerName(i)
	}
	room := lobby.NewLocal(game.NewSeed, profiles...)
	if err := room.Send(choose); err != nil {
		return nil, err
	}
	return room, lobby.SendAll(room, bots...)
}

// start is the first match of the flags' Lobby.
func (f *MatchFlags) start(lib *assets.Library, usualPeople int) (*lobby.Match, error) {
	room, err := f.Lobby(lib, usualPeople)
	if err != nil {
		return nil, err
	}
	err = room.Send(lobby.Start{Options: room.State().Options})
	return room.State().Match, err
}

// commands are what a host sends to set up the flags' match for so many people: its options, and then its bots.
func (f *MatchFlags) commands(lib *assets.Library, people int) (o lobby.Options, bots []lobby.Command, err error) {
	if err := f.checkCounts(people, f.bots(lib, people)); err != nil {
		return o, nil, err
	}
	characters, err := f.characters(lib)
	if err != nil {
		return o, nil, err
	}
	split := min(people, len(characters))
	if bots, err = f.botCommands(f.bots(lib, people), characters[split:]); err != nil {
		return o, nil, err
	}
	o = lobby.Options{
		Mode: cmp.Or(f.Mode, sim.DefaultMode), Map: f.Map,
		Teams: sim.Team(f.Teams), Characters: characters[:split], Seed: f.Seed,
	}
	if o.Length, err = f.length(); err != nil {
		return o, nil, err
	}
	if o.Rounds, err = f.rounds(); err != nil {
		return o, nil, err
	}
	err = f.variants(lib, &o)
	return o, bots, err
}

// withContent finds the mode and the map that some options name.
func (f *MatchFlags) withContent(lib *assets.Library, options lobby.Options) (c lobby.Choose, err error) {
	c.Options = options
	i, err := sim.Find(lib.Modes, "mode", options.Mode)
	if err != nil {
		return c, fmt.Errorf("--mode: %w", err)
	}
	mode := &lib.Modes[i]
	if f.Teams > 2 && mode.TwoTeams() {
		return c, usagef("--teams: %s is always played by two", mode.Name)
	}
	use := assets.Use{Modes: []string{mode.Name}, Variants: c.Options.NeededVariants()}
	c.Content, err = lib.ContentFor(cmp.Or(f.Map, mode.UsualMap()), use)
	if err != nil {
		if !assets.IsFile(f.Map) {
			err = fmt.Errorf("--map: %w", err)
		}
		return c, err
	}
	c.Options.Mode, c.Options.Map = mode.Name, c.Content.MapName()
	return c, nil
}

func (f *MatchFlags) length() (sim.Ticks, error) {
	const longest = sim.MaxLength / sim.TickRate
	if f.Seconds == nil {
		return 0, nil
	}
	if seconds := *f.Seconds; !(seconds >= 1 && seconds <= float64(longest)) {
		return 0, usagef("--seconds: a match lasts 1 to %d, not %g", longest, seconds)
	}
	return sim.Ticks(math.Round(*f.Seconds * sim.TickRate)), nil
}

// randomVariant, among --variants, has each round draw one of the others, or of all.
const randomVariant = "random"

func (f *MatchFlags) variants(lib *assets.Library, options *lobby.Options) error {
	for _, name := range f.Variants {
		name = strings.TrimSpace(name)
		switch i, err := sim.Find(lib.Variants, "variant", name); {
		case err == nil:
			options.Variants = append(options.Variants, lib.Variants[i].Name)
		case strings.EqualFold(name, randomVariant):
			options.DrawVariant = true
		case name != "":
			return fmt.Errorf("--variants: %w", err)
		}
	}
	return nil
}

func (f *MatchFlags) rounds() (int32, error) {
	if f.Rounds == nil {
		return 0, nil
	}
	if *f.Rounds < 1 || *f.Rounds > sim.MaxWins {
		return 0, usagef("--rounds: it takes 1 to %d to win, not %d", sim.MaxWins, *f.Rounds)
	}
	return int32(*f.Rounds), nil
}

func (f *MatchFlags) checkCounts(people, bots int) error {
	switch total := people + bots; {
	case min(people, bots) < 0 || total < 1 || total > sim.MaxPlayers:
		return usagef("--players and --bots must come to 1 to %d seats, not %d and %d", sim.MaxPlayers, people, bots)
	case len(f.Characters) > total:
		return usagef("--characters: %d are given for %d seats", len(f.Characters), total)
	case len(f.Level) > max(bots, 1):
		return usagef("--level: %d are given for %d bots", len(f.Level), bots)
	case f.Teams != 0 && (f.Teams < 2 || f.Teams > int(sim.MaxTeams)):
		return usagef("--teams: there can be 2 to %d, not %d", sim.MaxTeams, f.Teams)
	}
	return nil
}

func (f *MatchFlags) characters(lib *assets.Library) (names []string, err error) {
	for _, name := range f.Characters {
		i, err := sim.Find(lib.Characters, "character", strings.TrimSpace(name))
		if err != nil {
			return nil, fmt.Errorf("--characters: %w", err)
		}
		names = append(names, lib.Characters[i].Name)
	}
	return names, nil
}

func (f *MatchFlags) botCommands(bots int, characters []string) ([]lobby.Command, error) {
	commands := []lobby.Command{lobby.SetBots{Count: bots}}
	for i, name := range characters {
		commands = append(commands, lobby.SetCharacter{Card: lobby.BotCard(i), Character: name})
	}
	for i, name := range f.Level {
		level, err := parseLevel(name)
		if err != nil {
			return nil, err
		}
		if len(f.Level) == 1 {
			return append(commands, lobby.SetBotLevel{Level: level}), nil
		}
		commands = append(commands, lobby.SetLevel{Card: lobby.BotCard(i), Level: level})
	}
	return commands, nil
}

func parseLevel(name string) (sim.Level, error) {
	var known []string
	for _, level := range lobby.BotLevels() {
		if strings.EqualFold(level.String(), strings.TrimSpace(name)) {
			return level, nil
		}
		known = append(known, level.String())
	}
	return 0, fmt.Errorf("--level: unknown level %q; known: %s", name, strings.Join(known, ", "))
}
