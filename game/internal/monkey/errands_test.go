//go:build !js

package monkey_test

import (
	"maps"
	"slices"
	"time"

	"ringout/input"
	"ringout/sim"
)

// These moves do on purpose what random ones would take hours to do by luck.

// choose presses a control by its name, if the screen has one, and reports whether it did.
func (m *monkey) choose(name string) bool {
	m.Wait(time.Second / 2)
	report := m.App.Report()
	control, found := report.Find(name)
	if found {
		m.note("choose %q", name)
		m.App.Context().Page().Select(control.ID)
		m.Keys("Enter")
	}
	return found
}

// playNextMode starts the mode that has been played least.
func (m *monkey) playNextMode() {
	frames := m.seen.modes
	mode := slices.MinFunc(m.library.Modes, func(a, b sim.Mode) int { return frames[a.Name] - frames[b.Name] })
	if mode.IsGauntlet() {
		m.follow("Solo", "Gauntlet", "Start")
	} else {
		m.follow("Lobby", "Mode", mode.Name, "Start")
	}
}

// clearWave makes a gauntlet record by moving the foes, and deletes the replay, which would not verify.
func (m *monkey) clearWave() {
	m.findTheTitle()
	earlier, _, err := m.saved.Replays()
	m.must(err)
	m.follow("Solo", "Gauntlet", "Daily run")
	m.Expect("match")
	m.RingOut(sim.FoesTeam)
	m.Wait(time.Second)
	m.reload()
	names, _, err := m.saved.Replays()
	m.must(err)
	for _, name := range names {
		if !slices.Contains(earlier, name) {
			m.must(m.saved.DeleteReplay(name))
		}
	}
}

func (m *monkey) winTrial() {
	m.follow("Solo", "Trials", "gallery")
	m.win()
}

func (m *monkey) makeProfile() {
	m.follow("Lobby", "Name", "New profile")
	m.typeText()
}

// runErrand takes its turn among them all.
func (m *monkey) runErrand() {
	errands := []func(){m.playNextMode, m.winTrial, m.playNextMode, m.makeProfile, m.editAndReload, m.clearWave}
	errands[m.seen.errands%len(errands)]()
	m.seen.errands++
}

// follow goes to the title, and from there presses controls for as long as they are found.
func (m *monkey) follow(route ...string) {
	m.findTheTitle()
	for _, name := range route {
		if !m.choose(name) {
			return
		}
	}
}

// editAndReload scribbles on a new map, and closes the game in the middle of it.
func (m *monkey) editAndReload() {
	m.follow("More", "Editor", "New arena")
	for range 3 {
		m.drag()
		m.useControl()
	}
	m.Press(input.MouseLeft)
	m.Frames(1)
	m.reload()
}

// win starts any trial again, and plays its own script.
func (m *monkey) win() {
	if screen := m.App.Screen(); screen != "trial" && screen != "lesson" {
		return
	}
	m.note("win by the script")
	m.Keys("R")
	if screen := m.App.Screen(); screen == "trial" || screen == "lesson" {
		m.tally = tally{} // the events of those ticks will be in no frame
		m.PlayGoldScript(sim.Tick(sim.MaxLength))
		m.Wait(2 * time.Second)
	}
}

// dropBestRun drops one of the player's own on the window, as a friend's would be.
func (m *monkey) dropBestRun() {
	if won := slices.Sorted(maps.Keys(m.host.Career.Progress.Trials)); len(won) > 0 {
		trial := pick(m, won)
		m.note("drop the best run of %s", trial)
		run, err := m.saved.BestRun(trial)
		m.must(err)
		m.Drop(trial+".ringout", run)
	}
}
