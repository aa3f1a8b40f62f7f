//go:build !js

package monkey_test

import (
	"bytes"
	"io"
	"maps"
	"slices"
	"time"

	"ringout/input"
	"ringout/media/mediatest"
	"ringout/scenes/hotseat"
	"ringout/sim"
	"ringout/sim/lobby"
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

// setOption steps a row of the lobby to a value, if it can.
func (m *monkey) setOption(name, value string) {
	const mostValues = 10
	for range mostValues {
		m.Frames(1)
		report := m.App.Report()
		row, found := report.Find(name)
		if !found || row.Value == value {
			return
		}
		m.App.Context().Page().Select(row.ID)
		m.Keys("Enter")
	}
}

// playNextMode plays the mode that has been played least, for half a minute.
func (m *monkey) playNextMode() {
	frames := m.seen.modes
	mode := slices.MinFunc(m.library.Modes, func(a, b sim.Mode) int { return frames[a.Name] - frames[b.Name] })
	if mode.IsGauntlet() {
		m.playGauntletByPhone()
		return
	}
	m.follow("Lobby", "Mode", mode.Name)
	m.setOption("Length", "0:30")
	m.choose("Start")
	m.fight()
	m.playOut()
}

// letPhonesIn shows the code, from the lobby or the gauntlet.
func (m *monkey) letPhonesIn(phones int) {
	if m.choose("Phones") {
		for range phones {
			m.scan()
		}
		m.choose("Done")
	}
}

func (m *monkey) playGauntletByPhone() {
	m.follow("Solo", "Gauntlet")
	m.letPhonesIn(1)
	m.choose("Start")
}

// startParty seats phones and some other device, for a party of two wins.
func (m *monkey) startParty() {
	m.follow("Lobby", "Mode", lobby.PartyMode)
	m.letPhonesIn(2)
	switch m.rand.IntN(4) {
	case 0:
		m.Keys("Period", "Digit3")
	case 1:
		m.toggleUnknownPad()
		if m.unknownPad != nil {
			m.Buttons(m.unknownPad, "Button1")
		}
	case 2:
		m.Buttons(m.pad, input.PadBottom)
	}
	m.setOption("Rounds", "First to 2")
	m.choose("Start")
}

func (m *monkey) playParty() {
	m.startParty()
	m.playToResults()
}

// playToResults has the phones run for the edge, which makes for short rounds. One of them sleeps for a moment.
func (m *monkey) playToResults() {
	const patience = 4 * time.Minute
	m.note("play to the results")
	phones := m.PhoneServer.Phones()
	if len(phones) > 0 {
		m.sleep(phones[0])
		m.Wake(phones[0])
		m.choose("Resume")
	}
	inPlay := []string{"match", "instant-replay", "standings"}
	for left := patience; left > 0 && slices.Contains(inPlay, m.App.Screen()); left -= time.Second / 2 {
		for i, phone := range phones {
			phone.LeftStick(float64(1-2*(i%2)), 0)
			phone.Tap(input.PadBottom)
		}
		m.Wait(time.Second / 2)
	}
	for _, phone := range phones {
		phone.LeftStick(0, 0)
	}
	m.compareResults()
}

// playOnline opens a room, plays a party there, and has the connection fail in the next.
func (m *monkey) playOnline() {
	m.findTheTitle()
	*m.room = *hotseat.NewServer(m.Couch)
	m.follow("Online", "Open a room", "QR code", "Done")
	m.letPhonesIn(1)
	m.setOption("Rounds", "First to 2")
	m.choose("Start")
	m.Wait(time.Second)
	m.reconnect()
	m.playToResults()
	if m.choose("Rematch") && m.rand.IntN(2) == 0 {
		m.Wait(time.Second)
		m.loseConnection()
	}
}

// playWithPack adds the example or drops a pack that may be faulty, and starts a match.
func (m *monkey) playWithPack() {
	m.follow("More", "Mods", "Add the example")
	text := "extends = 'ball'\n" + pick(m, []string{"mass = 9", "mass = 3", "mas = 9"})
	zipped := mediatest.Zip(map[string]string{"props/ball.toml": text})
	m.note("drop a pack with %q", text)
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(zipped)), nil }
	m.packs.OpenFile(m.App.Context(), "heavy.zip", open)
	m.follow("Lobby", "Start")
}

// takeOverReplay keeps a replay, watches one and plays on from there.
func (m *monkey) takeOverReplay() {
	m.findTheTitle()
	names, _, err := m.saved.Replays()
	m.must(err)
	if len(names) > 0 {
		m.follow("More", "Replays", "Keep", pick(m, names), "Pause", "Take over")
	}
}

// visitRareScreens goes to those that lie deepest.
func (m *monkey) visitRareScreens() {
	m.follow("More", "Editor", "Open file", "Back", "New arena", "Share", "Back", "Match", "Back", "More")
	m.findTheTitle()
	*m.room = *hotseat.NewServer(m.Couch)
	m.follow("Online", "Open a room")
	if m.App.Screen() == "lobby" {
		m.room.Add("Guest")
		m.choose("Room")
		m.choose("Guest")
	}
}

// tryMap goes through the editor's pages, and plays the map.
func (m *monkey) tryMap() {
	m.follow("More", "Editor", "New arena", "Map", "Modes", "Back", "Back", "Play")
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
	errands := []func(){
		m.playNextMode, m.winTrial, m.playOnline, m.makeProfile, m.editAndReload, m.clearWave, m.playNextMode,
		m.takeOverReplay, m.playGauntletByPhone, m.playWithPack, m.tryMap, m.visitRareScreens,
	}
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
