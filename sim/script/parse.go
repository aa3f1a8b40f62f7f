package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ringout/sim"
	"ringout/sim/fixed"
)

// The limits of a script.
const (
	MaxSize           = 64 << 20 // bytes
	LastTick sim.Tick = 1_000_000_000
)

// Parse reads a script for the given number of players. Errors start with name and the line.
func Parse(name string, text []byte, players int) (*Script, error) {
	if len(text) > MaxSize {
		return nil, fmt.Errorf("%s: a script is at most %d MiB", name, MaxSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	lines := make([][]line, players)
	for number, rest := 1, string(text); rest != ""; number++ {
		var row string
		row, rest = cutRow(rest)
		row, _, _ = strings.Cut(row, "#")
		if strings.TrimSpace(row) == "" {
			continue
		}
		player, l, err := parseLine(row, players)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
		lines[player] = append(lines[player], l)
	}
	s := &Script{changes: make([][]change, players)}
	for p := range lines {
		slices.SortStableFunc(lines[p], func(a, b line) int { return cmp.Compare(a.first, b.first) })
		s.changes[p] = flatten(lines[p])
	}
	return s, nil
}

// ParseWords reads what one player holds on one tick. Without an aim of its own it keeps the one given.
func ParseWords(row string, aim fixed.Angle) (sim.Input, error) {
	l := line{aim: aim}
	row, _, _ = strings.Cut(strings.TrimPrefix(row, "\ufeff"), "#")
	for word := range strings.FieldsSeq(row) {
		if err := l.add(word); err != nil {
			return sim.Input{}, err
		}
	}
	return l.keys.input(l.aim), nil
}

// cutRow takes off the first row, whichever system's line end it has.
func cutRow(text string) (row, rest string) {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
}

func parseLine(row string, players int) (player int, l line, err error) {
	var (
		fields [2]string // the ticks and the player
		count  int
	)
	for field := range strings.FieldsSeq(row) {
		if count < len(fields) {
			fields[count] = field
		} else if err == nil {
			err = l.add(field)
		}
		count++
	}
	if count <= len(fields) {
		return 0, l, errors.New("a line is TICK[-TICK] PLAYER and one or more words")
	}
	first, last, isRange := strings.Cut(fields[0], "-")
	if !isRange {
		last = first
	}
	from, fromOK := parseInteger(first, 1, int(LastTick))
	to, toOK := parseInteger(last, 1, int(LastTick))
	player, seated := parseInteger(fields[1], 0, players-1)
	switch {
	case !fromOK || !toOK:
		return 0, l, fmt.Errorf("%.40q is not a tick from 1 to %d, or a range such as 130-249", fields[0], LastTick)
	case to < from:
		return 0, l, fmt.Errorf("the range %s ends before it starts", fields[0])
	case players == 0:
		return 0, l, errors.New("the match has no script seats; add them with --players")
	case !seated:
		return 0, l, fmt.Errorf("%.40q is not a player from 0 to %d; --players sets how many there are",
			fields[1], players-1)
	}
	l.first, l.last = sim.Tick(from), sim.Tick(to)
	return player, l, err
}

// parseInteger reads a whole number in a range, also when it is written as 5.0.
func parseInteger(text string, least, most int) (int, bool) {
	n, err := strconv.ParseFloat(text, 64)
	return int(n), err == nil && n == math.Trunc(n) && float64(least) <= n && n <= float64(most)
}

func (l *line) add(word string) error {
	lower := strings.ToLower(word)
	if text, ok := strings.CutPrefix(lower, "aim="); ok {
		degrees, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(degrees) || math.IsInf(degrees, 0) {
			return fmt.Errorf("%.40q needs a number of degrees, such as aim=45", word)
		}
		l.aims, l.aim = true, fixed.Degrees(fixed.FromFloat(math.Mod(degrees, 360)))
		return nil
	}
	i := slices.IndexFunc(words[:], func(w keyWord) bool { return w.word == lower })
	if i < 0 {
		return fmt.Errorf("unknown word %.40q; known: %s aim=DEGREES", word, ^keys(0))
	}
	l.keys |= words[i].key
	return nil
}
