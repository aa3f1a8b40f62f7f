//go:build !js

package monkey_test

import (
	"slices"
	"time"

	"ringout/assets"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// findTheTitle shows that the screen is no dead end. It goes back until that leads
// in a circle, as between a match and its pause, and then tries the controls in turn.
func (m *monkey) findTheTitle() {
	const patience = 100 // tries
	from := m.App.Screen()
	m.note("look for the title")
	backedOutOf, tried := map[string]bool{}, map[string]int{}
	for range patience {
		m.Wait(time.Second / 4)
		report := m.App.Report()
		if report.Screen == "title" {
			m.seen.checks[checkedWaysToTitle]++
			return
		}
		if stuck := backedOutOf[report.Screen] || report.Screen == "dialog"; stuck && len(report.Controls) > 0 {
			exitsFirst := slices.Clone(report.Controls)
			slices.Reverse(exitsFirst)
			m.press(leastTried(tried, report.Screen, exitsFirst))
			clear(backedOutOf)
		} else {
			backedOutOf[report.Screen] = true
			m.Keys("Escape")
		}
	}
	var open []string
	screen.Each(m.App.Context(), func(s screen.Screen) { open = append(open, s.Name()) })
	m.t.Fatalf("no way was found from the %s screen to the title; these are open: %v", from, open)
}

// openReplays plays every stored match again, and compares it with its recording.
func (m *monkey) openReplays() {
	names, _, err := m.saved.Replays()
	m.must(err)
	for _, name := range names {
		m.note("verify %s", name)
		file, err := m.saved.OpenReplay(name)
		m.must(err)
		r, err := replay.Read(file)
		m.must(err)
		m.must(file.Close())
		content, err := assets.Unpack(r.Sources)
		m.must(err)
		_, err = session.VerifySeries(content, r.Rounds, new(sim.World))
		m.must(err)
		m.seen.checks[checkedReplays]++
	}
}

func (m *monkey) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}
