// Package savefile reads the TOML files in which a player's things are kept, as the game
// wrote them or a person has edited them. Each has a top-level `version`, counted from 1.
package savefile

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ringout/assets"
)

// ErrNewer marks a file that a later version of the game wrote.
var ErrNewer = errors.New("written by a newer Ringout")

// Decode reads a file of any version up to latest into a struct. It refuses an unknown
// key, which a save would drop, and an error about a line starts with its number.
func Decode[T any](data []byte, latest int, into *T) error {
	text := strings.TrimPrefix(string(data), "\ufeff")
	var document map[string]any
	if err := toml.Unmarshal([]byte(text), &document); err != nil {
		return atLine(err, assets.ExplainSyntax(err))
	}
	var head struct{ Version float64 } // first, since a newer file may hold anything else
	if err := toml.Unmarshal([]byte(text), &head); err != nil {
		return explain(err, document, reflect.TypeOf(head))
	}
	if head.Version > float64(latest) {
		return fmt.Errorf("%w: format %v, and this one reads %d", ErrNewer, head.Version, latest)
	}
	if Whole("version", head.Version, 1, latest, new(int)) != nil {
		return fmt.Errorf("it lacks the line \"version = %d\"", latest)
	}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(into); err != nil {
		return explain(err, document, reflect.TypeFor[T]())
	}
	return nil
}

// Whole stores a number that was read from a file, if it is whole and in range.
// Numbers are read as floats, so that 80.0 is as good as 80.
func Whole(name string, read float64, least, most int, to *int) error {
	*to = int(read)
	if *to < least || *to > most || float64(*to) != read {
		return fmt.Errorf("%s is %v, not a whole number from %d to %d", name, read, least, most)
	}
	return nil
}
