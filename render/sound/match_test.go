package sound_test

import (
	"math"
	"slices"
	"testing"

	"ringout/assets/frozen"
	"ringout/render/sound"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// busyMatch is every tick of six bots' rumble, and a second after it.
func busyMatch(t *testing.T) (*sim.Stage, []sim.View) {
	lib := frozen.Library()
	mode, _ := sim.Find(lib.Modes, "mode", sim.DefaultMode)
	content, err := lib.Content(lib.Modes[mode].Map)
	if err != nil {
		t.Fatal(err)
	}
	setup := sim.Setup{Mode: sim.DefaultMode, Seed: 1, Length: 20 * sim.TickRate}
	setup.Seats = lobby.BotSeats(&lib.Catalog, 6, sim.Normal)
	match, err := session.NewLocal(content, setup, session.Options{})
	if err != nil {
		t.Fatal(err)
	}
	views := make([]sim.View, setup.Length+sim.TickRate)
	for i := range views {
		match.Advance(nil)
		views[i].CopyFrom(match.View())
	}
	return match.Stage(), views
}

// record plays the match with its music, leaving out the events that skip picks.
func record(stage *sim.Stage, views []sim.View, skip func(sim.Event) bool) clip {
	s, out := sound.Offline(), make(clip, len(views)*tickSamples)
	s.SetVolumes(100, 60)
	everyone := sound.Listener{Local: []sim.PlayerID{0, 1, 2, 3, 4, 5}}
	for i, view := range views {
		view.Events = slices.DeleteFunc(slices.Clone(view.Events), skip)
		s.PlayTick(stage, &view, everyone)
		s.Render(out[i*tickSamples:][:tickSamples])
	}
	return out
}

// prominence is how far what with adds stands above without, in decibels, in the
// octave where it stands out most. A sound is masked only by those near its pitch.
func prominence(with, without clip) float64 {
	best := math.Inf(-1)
	for pitch := 100.0; pitch < 8000; pitch *= 2 {
		f := 2 * math.Sin(math.Pi*pitch/sound.SampleRate)
		power := func(sample func(int) float32) (sum float64) {
			var low, band float64
			for i := range with {
				low += f * band
				band += f * (float64(sample(i)) - low - 0.5*band)
				sum += band * band
			}
			return sum
		}
		rest := func(i int) float32 { return without[i][0] + without[i][1] }
		added := func(i int) float32 { return with[i][0] + with[i][1] - rest(i) }
		best = max(best, 10*math.Log10(power(added)/power(rest)))
	}
	return best
}

func TestABusyMatchHasEachEventAudibleAndNoClipping(t *testing.T) {
	stage, views := busyMatch(t)
	whole := record(stage, views, func(sim.Event) bool { return false })
	whole.save(t)
	if peak := whole.peak(); peak < 0.5 || !(peak < 0.91) {
		t.Errorf("peak %v", peak)
	}
	for i := 2; i < len(whole); i++ {
		if x := whole[i][0]; x*x > 0.25 && x == whole[i-1][0] && x == whole[i-2][0] {
			t.Fatalf("a crest is cut flat at frame %d", i)
		}
	}
	// A sound about 10 dB under its neighbours in pitch is where hearing loses it. A rare
	// one may fall on a blast, and need only be there.
	const window, masked = sound.SampleRate / 12, -10
	kinds := 0
	for kind := sim.EventType(0); kind.String() != "unknown"; kind++ {
		is := func(e sim.Event) bool { return e.Type == kind }
		var starts []int
		for i, view := range views[:len(views)-10] {
			if slices.ContainsFunc(view.Events, is) {
				starts = append(starts, i*tickSamples)
			}
		}
		if len(starts) == 0 {
			continue
		}
		kinds++
		if testing.Short() && kinds%8 != 1 {
			continue
		}
		without := record(stage, views, is)
		var heard []float64
		for _, at := range starts {
			heard = append(heard, prominence(whole[at:at+window], without[at:at+window]))
		}
		slices.Sort(heard)
		median := heard[len(heard)/2]
		if t.Logf("%-12s %4d times, median %5.1f dB", kind, len(heard), median); len(heard) >= 12 &&
			!(median > masked) || !(heard[len(heard)-1] > 2*masked) {
			t.Errorf("%s is mostly masked", kind)
		}
	}
	if kinds < 12 {
		t.Errorf("only %d kinds of event happened", kinds)
	}
}
