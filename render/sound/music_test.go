package sound_test

import (
	"math"
	"slices"
	"testing"

	"ringout/render/sound"
	"ringout/sim"
)

var themes = []string{"dusk", "noon", "night", "ice", "foundry", "sea", "volcano", "jungle"}

// someThemes is all of them, but under -short.
func someThemes() []string {
	if testing.Short() {
		return themes[:2]
	}
	return themes
}

func music(m sound.Music, seconds int) clip {
	s := sound.Offline()
	s.SetVolumes(0, 100)
	s.SetMusic(m)
	return render(s, seconds*sound.SampleRate)
}

// likeness is the correlation of two clips: 1 for the same sound, and near 0 for unrelated ones.
func likeness(a, b clip) float64 {
	var ab, aa, bb float64
	for i := range a {
		x, y := float64(a[i][0]), float64(b[i][0])
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}

// treble is the level of a clip's first difference, which hi-hats and attacks dominate.
func (c clip) treble() float64 {
	edges := make(clip, len(c)-1)
	for i := range edges {
		edges[i][0] = c[i+1][0] - c[i][0]
	}
	return edges.level(0)
}

func TestEachThemeHasItsOwnMusicWhichTightensAndStaysQuiet(t *testing.T) {
	var calm []clip
	for _, theme := range someThemes() {
		t.Run(theme, func(t *testing.T) {
			var all clip
			before := math.Inf(-1)
			for tension := sound.Calm; tension <= sound.SuddenDeath; tension++ {
				c := music(sound.Music{Theme: theme, Tension: tension}, 8)
				t.Logf("tension %d: %.1f dB, treble %.1f dB, peak %.2f", tension, c.level(0, 1), c.treble(), c.peak())
				if level := c.level(0, 1); level < -28 || level > -17 || c.treble() < before+1 {
					t.Errorf("tension %d is at %.1f dB, with treble going from %.1f to %.1f",
						tension, level, before, c.treble())
				}
				before, all = c.treble(), append(all, c...)
			}
			calm = append(calm, all[:8*sound.SampleRate])
			all.save(t)
		})
	}
	for i := range calm {
		for j := range i {
			if alike := likeness(calm[i], calm[j]); alike > 0.4 {
				t.Errorf("%s is %.2f like %s", themes[i], alike, themes[j])
			}
		}
	}
}

func TestEachVerseAndChorusPlaysWithoutASilence(t *testing.T) {
	for _, theme := range someThemes()[1:] { // the first has a test of its own
		for second := range slices.Chunk(music(sound.Music{Theme: theme}, 44), sound.SampleRate) {
			if level := second.level(0, 1); level < -40 || level > -17 {
				t.Fatalf("%s has a second at %.1f dB", theme, level)
			}
		}
	}
}

func TestMatchPointIsOneRoundPointOrLifeFromTheEnd(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*sim.Stage, *sim.View)
		want   sound.Tension
	}{
		"early on":     {func(*sim.Stage, *sim.View) {}, sound.Calm},
		"near the end": {func(_ *sim.Stage, v *sim.View) { v.Clock = 10 * sim.TickRate }, sound.MatchPoint},
		"sudden death": {func(_ *sim.Stage, v *sim.View) { v.Phase = sim.Overtime }, sound.SuddenDeath},
		"over":         {func(_ *sim.Stage, v *sim.View) { v.Phase, v.Clock = sim.Over, 0 }, sound.Calm},
		"a last life":  {func(_ *sim.Stage, v *sim.View) { v.Brawlers[0].Lives = 1 }, sound.MatchPoint},
		"a point off": {func(s *sim.Stage, v *sim.View) {
			s.Mode.ScoreLimit, v.Brawlers[1].Score = 9, 8
		}, sound.MatchPoint},
		"a round off": {func(s *sim.Stage, _ *sim.View) { s.Series.ToWin, s.Seats[1].Wins = 5, 4 }, sound.MatchPoint},
		"an early round": {func(s *sim.Stage, v *sim.View) {
			s.Series.ToWin, s.Seats[1].Wins, v.Brawlers[0].Lives = 5, 3, 1
		}, sound.Calm},
	} {
		stage, alive := &sim.Stage{Seats: make([]sim.SeatLook, 2)}, sim.BrawlerView{Status: sim.Alive, Lives: 3}
		view := &sim.View{Clock: 100 * sim.TickRate, Brawlers: []sim.BrawlerView{alive, alive}}
		test.change(stage, view)
		if got := sound.MusicOf(stage, view).Tension; got != test.want {
			t.Errorf("%s: tension %d, want %d", name, got, test.want)
		}
	}
}

func TestEachCharacterHasItsOwnTaunt(t *testing.T) {
	s, heard := effectsOnly(), map[string]clip{}
	looks := []string{"ranger", "gunner", "breacher", "sniper", "trickster", "skipper", "courier", "pilot"}
	for _, look := range looks {
		view := &sim.View{Events: []sim.Event{{Type: sim.Taunted, Other: sim.Nobody}}}
		s.PlayTick(&sim.Stage{Seats: []sim.SeatLook{{Look: look}}}, view, listener)
		c := render(s, 2*sound.SampleRate)
		if level := c.loudest(); level < -26 || level > -10 {
			t.Errorf("%s reaches %.1f dB", look, level)
		}
		for other, sound := range heard {
			if likeness(c, sound) > 0.4 {
				t.Errorf("%s sounds like %s", look, other)
			}
		}
		heard[look] = c
	}
}
