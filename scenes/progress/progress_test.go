package progress_test

import (
	"testing"

	"ringout/scenes/progress"
	"ringout/scenes/savefile/savefiletest"
)

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a = {medal = 'tin'}":                        `trial "a": medal is "tin", not gold, silver, bronze or none`,
		"a = {medal = 'gold', seconds = nan}":        `trial "a": seconds is NaN, not from 0 to 86400`,
		"a = {medal = 'gold', seconds = '8'}":        `line 3: trials.a.seconds must be a number, not text in quotes`,
		"a = {medal = 'gold'}\nA = {medal = 'none'}": `trial "a": it is listed twice, in different letter cases`,
	} {
		if _, err := progress.Parse([]byte("version = 1\n[trials]\n" + text)); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	savefiletest.Fuzz(f, progress.Parse, (*progress.Progress).Encode,
		"version = 1\nwelcomed = true\ntaught = true\ntruce = false\n"+
			"[trials.gallery]\nmedal = 'gold'\nseconds = 8.383\n",
		"version = 1\ntrials.'É \"' = {medal = ' Bronze', seconds = 20}")
}
