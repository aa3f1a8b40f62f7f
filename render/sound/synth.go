package sound

import (
	"math"
	"math/rand/v2"
)

// A recipe is the layers that add up to one sound.
type recipe []layer

// layer is one wave that glides in pitch, through a filter, under an envelope.
// Times are in seconds and pitches in hertz.
type layer struct {
	wave     wave
	from, to float64 // the pitch; for noise, where its filter stands
	gain     float64
	length   float64
	delay    float64
	attack   float64 // a click-free 2 ms at least
}

type wave uint8

const (
	sine   wave = iota
	soft        // near a triangle
	hollow      // near a square
	buzz        // near a saw
	bell        // partials that are out of tune, as metal's are
	rumble      // noise below the pitch
	hiss        // noise around the pitch
)

// partials gives each pitched wave its overtones. Adding sines, where a plain square
// or saw would alias, keeps high notes clean.
var partials = [...][]struct{ ratio, gain float64 }{
	sine:   {{1, 1}},
	soft:   {{1, 0.9}, {2, 0.18}, {3, 0.1}},
	hollow: {{1, 0.85}, {3, 0.28}, {5, 0.16}, {7, 0.09}},
	buzz:   {{1, 0.6}, {2, 0.3}, {3, 0.2}, {4, 0.15}, {5, 0.11}, {6, 0.08}},
	bell:   {{1, 0.7}, {2.76, 0.3}, {5.4, 0.12}},
}

// bank holds every sound, ready to mix.
type bank [effectCount][]float32

// synthesise renders every recipe, and calls rest after each.
func synthesise(rest func()) *bank {
	var b bank
	noise := rand.New(rand.NewPCG(3, 4))
	for e, layers := range recipes {
		for _, l := range layers {
			start, end := frames(l.delay), frames(l.delay+l.length)
			b[e] = append(b[e], make([]float32, max(end-len(b[e]), 0))...)
			l.addTo(b[e][start:end], noise)
		}
		rest()
	}
	return &b
}

func (l layer) addTo(out []float32, noise *rand.Rand) {
	n := float64(len(out))
	pitch, glide := l.from, math.Pow(l.to/l.from, 1/n)
	attack := max(l.attack, 0.002) * SampleRate
	var turns, low, band float64
	for i := range out {
		var x float64
		if l.wave < rumble {
			turns += pitch / SampleRate
			for _, p := range partials[l.wave] {
				if pitch*p.ratio < SampleRate/2 {
					x += p.gain * sineOf(turns*p.ratio)
				}
			}
		} else {
			// A state-variable filter. A narrow band holds less of the noise, so it is raised.
			f := 2 * sineOf(min(pitch, 7000)/SampleRate/2)
			low += f * band
			band += f * (noise.Float64()*2 - 1 - low - 0.9*band)
			if x = band; l.wave == rumble {
				x = low
			}
			x *= 0.8 / math.Sqrt(f)
		}
		left := min((n-float64(i))/(n-attack), 1)
		out[i] += float32(x * l.gain * min(float64(i)/attack, 1) * left * left * left)
		pitch *= glide
	}
}

// sineOf is the sine of a number of turns, by a corrected parabola: within 0.1%, and
// several times as fast as math.Sin in a browser.
func sineOf(turns float64) float64 {
	x := 1 - 2*(turns-math.Floor(turns))
	y := 4 * x * (1 - math.Abs(x))
	return y + 0.225*(y*math.Abs(y)-y)
}

// semitones is the ratio of two pitches that lie n apart.
func semitones(n float64) float64 { return math.Exp2(n / 12) }

// notes is a run of notes, given in semitones above middle C, a gap apart.
func notes(w wave, gain, gap, length float64, steps ...float64) recipe {
	var r recipe
	for i, step := range steps {
		pitch := middleC * semitones(step)
		r = append(r, layer{w, pitch, pitch, gain, length, float64(i) * gap, 0})
	}
	return r
}

const middleC = 261.63
