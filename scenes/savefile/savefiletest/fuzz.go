// Package savefiletest has the fuzz target that every format of package savefile shares.
package savefiletest

import (
	"bytes"
	"fmt"
	"regexp"
	"testing"
)

var goTerms = regexp.MustCompile(`^(line \d+: )?(cannot (decode|store)|toml:)`)

// Fuzz checks that nothing panics, that no refusal speaks of Go's types, and that whatever is
// accepted is the same after it has been saved and read again. The first seed must be accepted.
func Fuzz[T any](f *testing.F, parse func([]byte) (T, error), encode func(*T) ([]byte, error), seeds ...string) {
	if _, err := parse([]byte(seeds[0])); err != nil {
		f.Fatal(err)
	}
	for _, seed := range append(seeds, `version = "1"`, "version = ''\n00") {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		first, err := parse(text)
		if err != nil {
			if goTerms.MatchString(err.Error()) {
				t.Errorf("a player is told: %v", err)
			}
			return
		}
		saved, err := encode(&first)
		if err != nil {
			t.Fatal(err)
		}
		second, err := parse(saved)
		if err != nil {
			t.Fatalf("%+v was saved as\n%s\nwhich is refused: %v", first, saved, err)
		}
		again, err := encode(&second)
		if err != nil || !bytes.Equal(again, saved) || fmt.Sprint(first) != fmt.Sprint(second) {
			t.Errorf("%+v was saved as\n%s\nand read as %+v, %v", first, saved, second, err)
		}
	})
}
