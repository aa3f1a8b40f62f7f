package hotseat

import (
	"bytes"
	"io"
	"io/fs"
	"time"

	"ringout/assets"
	"ringout/scenes"
	"ringout/scenes/progress"
	"ringout/scenes/replays"
	"ringout/scenes/screen"
	"ringout/scenes/trials"
	"ringout/sim"
	"ringout/sim/script"
	"ringout/sim/session"
)

// TrialStore is a trials.Store in memory.
type TrialStore struct {
	Progress progress.Progress
	Runs     map[string][]byte
}

// Career is an option for New that adds the lesson and the trials, kept in the store.
func (s *TrialStore) Career(h *scenes.Host) {
	h.Career = &trials.Career{Progress: s.Progress, Store: s}
}

// SaveProgress implements trials.Store.
func (s *TrialStore) SaveProgress(p progress.Progress) error {
	s.Progress = p
	return nil
}

// BestRun implements trials.Store.
func (s *TrialStore) BestRun(trial string) ([]byte, error) {
	if s.Runs[trial] == nil {
		return nil, fs.ErrNotExist
	}
	return s.Runs[trial], nil
}

// SaveBestRun implements trials.Store.
func (s *TrialStore) SaveBestRun(trial string, replay []byte) error {
	if s.Runs == nil {
		s.Runs = map[string][]byte{}
	}
	s.Runs[trial] = replay
	return nil
}

// ShareBestRun implements trials.Store.
func (*TrialStore) ShareBestRun(trial string) (string, error) { return trial + ".ringout", nil }

// Drop drops a file on the game.
func (c *Couch) Drop(name string, data []byte) {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	replays.OpenFile(c.App.Context(), name, open)
	c.Frames(1)
}

// PlayGoldScript plays the open trial's own script, past the devices, up to a tick or else to its end.
func (c *Couch) PlayGoldScript(until sim.Tick) {
	c.t.Helper()
	open, _ := screen.Find[*trials.Screen](c.App.Context())
	attempt, _ := open.Session.(*session.Attempt)
	name := attempt.Rules().Trial().Name
	text, err := assets.GoldScript(name)
	if err != nil {
		c.t.Fatal(err)
	}
	gold, err := script.Parse(name, text, 1)
	if err != nil {
		c.t.Fatal(err)
	}
	attempt.Start()
	for w, in := attempt.World(), make([]sim.Input, 1); w.Tick < until && w.Phase != sim.Over; {
		gold.Inputs(w.Tick+1, in)
		attempt.Advance(in)
		open.Sync()
	}
	c.Frames(1)
}

// tourSolo visits the lesson and the trials, from the title of a first launch.
func (c *Couch) tourSolo(saved *TrialStore, visit func(stop string, presses ...string), pause func()) {
	c.t.Helper()
	visit("solo", "Solo")
	visit("lesson", "Lesson")
	for c.App.Screen() == "lesson" {
		c.PlayGoldScript(sim.Tick(sim.MaxLength))
		c.Wait(time.Second)
		if c.App.Screen() == "lesson" {
			stage, _ := c.App.Match()
			visit(stage.Mode.Name)
		}
	}
	visit("lesson-done")
	c.Wait(time.Second)
	visit("trial", "Trials", "gallery")
	pause()
	visit("trial-pause")
	visit("trial-resumed", "Resume")
	c.PlayGoldScript(sim.Tick(sim.MaxLength))
	c.Reach("trial-result")
	visit("trial-result")
	visit("trials", "Trials")
	c.Drop("gallery.ringout", saved.Runs["gallery"])
	visit("challenge")
	c.App.Context().Home()
}
