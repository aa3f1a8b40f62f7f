package people_test

import (
	"testing"

	"ringout/scenes/people"
	"ringout/scenes/savefile/savefiletest"
)

func FuzzParse(f *testing.F) {
	savefiletest.Fuzz(f, people.Parse, (*people.Profiles).Encode,
		"version = 1\n[[profile]]\nname = 'Zoë'\ncolour = 3\nhat = 'wizard'\nmatches = 12\nwins = 5\n"+
			"knockouts = 96\ndeaths = 80\nlast_online = '7'\n[[profile]]\nname = ' Wilhelmina Mangoes '\n")
}
