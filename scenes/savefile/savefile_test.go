package savefile_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"ringout/scenes/savefile"
)

type file struct {
	Version float64
	Name    string
	Sound   *bool     `toml:"sound_on,omitempty"`
	Started time.Time `toml:"started"`
	Hints   []string  `toml:"hints"`
	Trials  map[string]struct{ Seconds float64 }
	Run     []struct{ Who string }
}

func TestEveryVersionUpToTheLatestIsRead(t *testing.T) {
	for _, text := range []string{"version = 1\nname = 'Ann'", "\ufeffVersion = 2.0\r\n\r\nname = 'Ann'\r\n"} {
		var f file
		if err := savefile.Decode([]byte(text), 2, &f); err != nil || f.Name != "Ann" {
			t.Errorf("%q gives %+v, %v", text, f, err)
		}
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	const newer = "written by a newer Ringout: format 3, and this one reads 2"
	for text, want := range map[string]string{
		"name = 'Ann'":               `it lacks the line "version = 2"`,
		"version = 1.5":              `it lacks the line "version = 2"`,
		"version = nan":              `it lacks the line "version = 2"`,
		"version = 1\nnmae = 'Ann'":  `line 2: unknown setting "nmae"`,
		"version = 1\n\nname = 'An":  "line 3: ",
		"version = 1\nname = Ann":    `line 2: text must be in "quotes"`,
		"version = '1'\nname =\n":    "line 2: the value after = is missing",
		"version = 3\nname = [1, 2]": newer,
	} {
		err := savefile.Decode([]byte(text), 2, new(file))
		if err == nil || !strings.HasPrefix(err.Error(), want) || errors.Is(err, savefile.ErrNewer) != (want == newer) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestAValueOfTheWrongKindIsNamedInPlainWords(t *testing.T) {
	const first = "version = 1\n"
	for text, want := range map[string]string{
		`version = "1"`:                      `line 1: version must be a number, not text in quotes`,
		"[version]":                          `line 1: version must be a number, not a table`,
		first + "name = 5":                   `line 2: name must be text in quotes, not a number`,
		first + "Sound_On = 'yes'":           `line 2: Sound_On must be true or false, not text in quotes`,
		first + "started = 3":                `started must be a date, not a number`,
		first + "hints = 'jump'":             `line 2: hints must be a list, not text in quotes`,
		first + "hints = ['jump', true]":     `line 2: item 2 of hints must be text in quotes, not true or false`,
		first + "trials.a = {seconds = []}":  `line 2: trials.a.seconds must be a number, not a list`,
		first + "[[run]]\n[[run]]\nwho = 1":  `line 4: run.who must be text in quotes, not a number`,
		first + "[[name]]":                   `line 2: name must be text in quotes, not a list`,
		first + "trials = 1\nname = 2":       `line 2: trials must be a table, not a number`,
		first + "started = 'last Wednesday'": `line 2: started must be a date, not text in quotes`,
	} {
		if err := savefile.Decode([]byte(text), 2, new(file)); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
