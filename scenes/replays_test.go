package scenes_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"ringout/assets/frozen"
	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/replays"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// memoryStore is a replays.Store in memory.
type memoryStore struct {
	files map[string][]byte
	kept  map[string]bool
}

func (s memoryStore) Replays() ([]string, map[string]bool, error) {
	return slices.Sorted(maps.Keys(s.files)), s.kept, nil
}

func (s memoryStore) OpenReplay(name string) (io.ReadCloser, error) {
	return io.NopCloser(bytes.NewReader(s.files[name])), s.DownloadReplay(name)
}

func (s memoryStore) DownloadReplay(name string) error {
	if _, stored := s.files[name]; !stored {
		return errors.New("it is no longer stored")
	}
	return nil
}

func (memoryStore) IsTakeOver(name string) bool      { return strings.HasSuffix(name, "takeover") }
func (s memoryStore) UnkeepReplay(name string) error { s.kept[name] = false; return nil }
func (s memoryStore) KeepReplay(name string) error   { s.kept[name] = true; return nil }
func (s memoryStore) DeleteReplay(name string) error { delete(s.files, name); return nil }

// botMatch records 40 seconds of a longer match between bots, and gives its views too.
func botMatch(t *testing.T, bots int) (file []byte, views []sim.View) {
	t.Helper()
	lib := frozen.Library()
	content, _ := lib.Content("skyline")
	setup := sim.Setup{Mode: sim.DefaultMode, Seed: 3}
	setup.Seats = lobby.BotSeats(&lib.Catalog, bots, sim.Hard)
	var out bytes.Buffer
	w, _ := replay.NewWriter(&out, content, setup, 0)
	match, err := session.NewLocal(content, setup, session.Options{Record: func(f session.ConfirmedTick) {
		w.Add(f.Inputs, f.World, f.View)
		views = append(views, sim.View{Brawlers: slices.Clone(f.View.Brawlers)})
	}})
	if err != nil {
		t.Fatal(err)
	}
	for range 40 * sim.TickRate {
		match.Advance(nil)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), views
}

func openReplays(t *testing.T, files map[string][]byte) (*hotseat.Couch, memoryStore) {
	s := memoryStore{files, map[string]bool{}}
	c := hotseat.New(t, func(h *scenes.Host) { h.Menu = append(h.Menu, replays.Entry(s, "A note.", nil)) })
	c.Click("More")
	c.Click("Replays")
	c.Reach("replays")
	return c, s
}

// watch opens the viewer, paused on its first frame.
func watch(t *testing.T, file []byte) *hotseat.Couch {
	c, _ := openReplays(t, map[string][]byte{"match": file})
	c.Click("match")
	c.Expect("replay")
	c.Keys("Space")
	dragTimeline(c, 0)
	return c
}

func dragTimeline(c *hotseat.Couch, to float64) {
	line := c.Control("Timeline")
	c.Point(line.X, line.Y)
	c.Press(input.MouseLeft)
	c.Frames(2)
	c.Point(line.X+line.W*(to-0.5), line.Y)
	c.Frames(1)
	c.Release(input.MouseLeft)
	c.Frames(2)
}

func wantTexts(t *testing.T, c *hotseat.Couch, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !c.Says(text) {
			t.Fatalf("the %s screen does not say %q, but %q", c.App.Screen(), text, c.App.Report().Texts)
		}
	}
}

func TestTheListSaysWhatEachReplayIsAndManagesThem(t *testing.T) {
	file, _ := botMatch(t, 6)
	c, s := openReplays(t,
		map[string][]byte{"a": file, "b": file[:len(file)/2], "c": []byte("something else entirely")})
	wantTexts(t, c, "Rumble on Skyline", "a · 0:40", "and 3 more", "cut short", "not a Ringout replay", "A note.")

	c.Click("Keep")
	if wantTexts(t, c, "Kept"); c.Selected().Name != "Kept" {
		t.Errorf("after Keep, %q is selected", c.Selected().Name)
	}
	c.Click("c")
	wantTexts(t, c, "cannot be played")
	c.Keys("Escape")
	c.Click("Delete")
	c.Keys("Enter") // which is Cancel
	if !s.kept["a"] || len(s.files) != 3 {
		t.Fatalf("kept %v, of %d", s.kept, len(s.files))
	}
	c.Click("Delete")
	c.Click("Delete")
	if c.Frames(1); s.files["a"] != nil || c.Says("0:40") {
		t.Error("the first replay was not deleted")
	}
	c.Click("b")
	wantTexts(t, c, "This replay was cut short")
}

func TestTheViewerStepsSeeksAndChangesSpeed(t *testing.T) {
	file, _ := botMatch(t, 4)
	c := watch(t, file)
	c.Wait(time.Second)
	wantTexts(t, c, "0:00.00", "0:40")
	c.Keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
	c.Click("Step")
	c.Click("Step")
	c.Click("Step back")
	wantTexts(t, c, "0:00.05")
	dragTimeline(c, 0.75)
	wantTexts(t, c, "0:30.00")

	for _, try := range []struct {
		keys  []input.Control
		speed string
		wait  time.Duration
		time  string
	}{
		{nil, "1×", 2500 * time.Millisecond, "0:02."},
		{slices.Repeat([]input.Control{"PageDown"}, 5), "8×", 2 * time.Second, "0:16."},
		{slices.Repeat([]input.Control{"PageUp"}, 7), "¼×", 6 * time.Second, "0:01."},
	} {
		dragTimeline(c, 0)
		c.Keys(append(try.keys, "Enter")...)
		c.Wait(try.wait)
		c.Keys("Enter")
		c.Wait(time.Second)
		wantTexts(t, c, try.speed, try.time)
	}

	dragTimeline(c, 0.99)
	c.Keys("Enter")
	c.Wait(3 * time.Second)
	wantTexts(t, c, "0:40.00")
	c.Keys("Enter", "ArrowRight", "Enter") // from the start again, and a skip
	wantTexts(t, c, "0:05.")
	c.Keys("Escape")
	c.Expect("replays")
}

func TestTakingOverPlaysOnFromThatMoment(t *testing.T) {
	file, views := botMatch(t, 4)
	c := watch(t, file)
	dragTimeline(c, 0.5)
	c.Keys("ArrowDown")
	c.Click("Follow")
	c.Click("Follow")
	wantTexts(t, c, lobby.BotName(1))
	c.Click("Take over")
	c.Expect("match")

	if seats := c.App.Report().Seats; len(seats) != 1 || seats[0].Player != 1 {
		t.Fatalf("seats = %+v", seats)
	}
	if view := c.View(); view.Tick != 1200 || !slices.Equal(view.Brawlers, views[1200].Brawlers) {
		t.Fatalf("tick %d has %+v\nwant %+v", view.Tick, view.Brawlers, views[1200].Brawlers)
	}
	c.Until("the match", func() bool { return c.View().Tick > 1700 })
	for p, was := range views[1200].Brawlers {
		if fired := c.Brawler(sim.PlayerID(p)).Stats.Bullets > was.Stats.Bullets; fired && p == 1 {
			t.Error("a bot still plays the seized brawler")
		} else if fired {
			return
		}
	}
	t.Error("no bot plays on")
}

func TestAPadAloneKeepsWatchesAndTakesOver(t *testing.T) {
	file, _ := botMatch(t, 4)
	c, s := openReplays(t, map[string][]byte{"a": file})
	pad := c.Plug("pad")
	c.Frames(2)
	c.Buttons(pad, input.DpadRight, input.PadBottom, input.DpadLeft, input.PadBottom)
	c.Expect("replay")
	c.Buttons(pad, input.PadStart, input.RightBumper, input.DpadDown, input.DpadRight, input.DpadDown, input.DpadLeft)
	wantTexts(t, c, "4×", lobby.BotName(3))
	c.Buttons(pad, input.DpadDown, input.PadBottom)
	c.Expect("match")
	if seats := c.App.Report().Seats; !s.kept["a"] || seats[0].Player != 3 {
		t.Errorf("kept %v, and took over %+v", s.kept, seats)
	}
}

func TestAReplayOfOtherRulesCannotBeTakenOver(t *testing.T) {
	file, _ := botMatch(t, 2)
	r, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	r.Rules--
	c := hotseat.New(t)
	if err := replays.Watch(c.App.Context(), r); err != nil {
		t.Fatal(err)
	}
	c.Wait(1500 * time.Millisecond)
	c.Click("Take over")
	c.Expect("replay")
	wantTexts(t, c, "it can only be watched", "0:01")
}

func TestTheReplayScreensFitEveryScreen(t *testing.T) {
	file, _ := botMatch(t, 4)
	for _, size := range hotseat.Sizes {
		c, _ := openReplays(t, map[string][]byte{"a": file})
		c.Screen = input.Point{X: size.Width, Y: size.Height}
		for _, press := range []string{"a", "Follow", "Pause", "Back"} {
			if c.Wait(time.Second); len(c.App.Report().Clipped) > 0 {
				t.Errorf("%s: the %s screen clips %q", size.Name, c.App.Screen(), c.App.Report().Clipped)
			}
			c.Click(press)
		}
	}
}

func TestKeepCanBeUndone(t *testing.T) {
	file, _ := botMatch(t, 2)
	c, s := openReplays(t, map[string][]byte{"a": file})
	c.Click("Keep")
	c.Click("Kept")
	if wantTexts(t, c, "No longer kept"); s.kept["a"] || c.Selected().Name != "Keep" {
		t.Errorf("kept %v, with %q selected", s.kept, c.Selected().Name)
	}
}

func TestAReplayThatWasDeletedElsewhereIsSaidToBeGone(t *testing.T) {
	file, _ := botMatch(t, 2)
	for _, button := range []string{"Download", "a"} {
		c, s := openReplays(t, map[string][]byte{"a": file})
		delete(s.files, "a")
		c.Click(button)
		wantTexts(t, c, "It is no longer stored.")
		c.Keys("Enter")
		wantTexts(t, c, "Play a match, and it will be here.")
	}
}

func TestTheListCatchesUpWhenItsWindowIsBackInFront(t *testing.T) {
	file, _ := botMatch(t, 2)
	c, s := openReplays(t, map[string][]byte{"a": file})
	c.Focused = false
	c.Frames(1)
	if s.files["b_takeover"] = file; c.Says("Take-over") {
		t.Error("a match is marked as a take-over")
	}
	c.Focused = true
	c.Frames(3)
	wantTexts(t, c, "b_takeover", "Take-over")
}

func TestTheSelectionStaysWithItsReplayWhenTheListChanges(t *testing.T) {
	file, _ := botMatch(t, 2)
	c, s := openReplays(t, map[string][]byte{"b": file})
	c.Keys("ArrowRight")
	s.files["a"], c.Focused = file, false
	c.Frames(1)
	c.Focused = true
	c.Frames(2)
	if c.Keys("Enter"); !s.kept["b"] {
		t.Errorf("kept %v, want the one that was selected", s.kept)
	}
}

func TestATakeOverLeadsBackToItsReplay(t *testing.T) {
	file, _ := botMatch(t, 2)
	var files []*hotseat.Recording
	c := hotseat.New(t, withEveryEntry(file), hotseat.RecordTo(&files))
	c.Click("More")
	c.Click("Replays")
	c.Click("match")
	c.Keys("Space")
	dragTimeline(c, 0.5)
	c.Click("Take over")
	c.Keys("Escape")
	c.Click("Restart")
	c.Keys("Escape")
	c.Click("Back to replay")
	c.Expect("replay")
	wantTexts(t, c, "0:20.00")
	if len(files) != 2 || !files[1].TakeOver || files[1].Source != "match" {
		t.Errorf("recorded %d, the last as %+v; want two take-overs of the match", len(files),
			files[len(files)-1].ReplayFile)
	}
}

func TestYouAreTheSeatThatYouTakeOver(t *testing.T) {
	var files []*hotseat.Recording
	c := hotseat.New(t, hotseat.RecordTo(&files))
	c.Keys("Enter")
	c.Wait(5 * time.Second)
	c.App.Close()
	if err := replays.Watch(c.App.Context(), files[0].Replay(t)); err != nil {
		t.Fatal(err)
	}
	c.Frames(1)
	c.Click("Follow")
	c.Click("Follow")
	c.Click("Take over")
	if stage, _ := c.App.Match(); stage.Seats[0].Name != "Your double" || stage.Seats[1].Name != "You" {
		t.Errorf("the old seat is %q, and the one taken %q", stage.Seats[0].Name, stage.Seats[1].Name)
	}
}

func drop(c *hotseat.Couch, file []byte) {
	replays.OpenFile(c.App.Context(), "dropped.ringout", func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(file)), nil
	})
	c.Frames(1)
}

func TestADroppedFileDoesNotEndAMatchUnasked(t *testing.T) {
	file, _ := botMatch(t, 2)
	c := hotseat.New(t)
	c.Play(hotseat.People(1))
	tick := c.View().Tick
	for says, dropped := range map[string][]byte{
		"Leave this match?": file, "dropped.ringout: not a Ringout replay": []byte("a letter"),
	} {
		drop(c, dropped)
		wantTexts(t, c, says)
		c.Keys("Enter")
		if c.Expect("pause"); c.View().Tick != tick {
			t.Errorf("the match went on from tick %d to %d", tick, c.View().Tick)
		}
	}
	drop(c, file)
	c.Click("Watch")
	c.Expect("replay")
	drop(c, file) // with no match to lose, nothing is asked
	c.Expect("replay")
}

func TestAFileCanBePickedWhereThereIsAChooser(t *testing.T) {
	picked := 0
	c := hotseat.New(t, func(h *scenes.Host) {
		h.Menu = append(h.Menu, replays.Entry(memoryStore{}, "", func(*screen.Context) { picked++ }))
	})
	c.Poke("More")
	c.Poke("Replays")
	if c.Poke("Open a file"); picked != 1 {
		t.Errorf("the chooser opened %d times", picked)
	}
	if c, _ = openReplays(t, nil); c.Says("Open a file") {
		t.Error("it is offered with no chooser")
	}
}
