package sound

import (
	"math"

	"ringout/sim"
)

// maxVoices is how many sounds of one choir play at once.
const maxVoices = 28

// voice is one sound being played.
type voice struct {
	samples     []float32
	at, rate    float64
	left, right float32
}

// choir is a bounded set of voices.
type choir [maxVoices]voice

// play starts a sound at a pitch ratio, between -1 (left) and 1. When every voice is
// busy it takes the one that will be missed least.
func (c *choir) play(samples []float32, gain, pitch, pan float64) {
	weakest := &c[0]
	for i := range c {
		if c[i].weight() < weakest.weight() {
			weakest = &c[i]
		}
	}
	left, right := panned(gain, pan)
	*weakest = voice{samples: samples, rate: pitch, left: left, right: right}
}

// weight is how much sound the voice has yet to make.
func (v *voice) weight() float64 {
	return max(float64(len(v.samples))-1-v.at, 0) * float64(v.left+v.right)
}

// panned shares a gain between the ears, at the same power wherever it stands.
func panned(gain, pan float64) (left, right float32) {
	return float32(gain * math.Sqrt(1-pan)), float32(gain * math.Sqrt(1+pan))
}

func (c *choir) addTo(out []Frame, gain float32) {
	for i := range c {
		v := &c[i]
		left, right := v.left*gain, v.right*gain
		for j := 0; j < len(out) && int(v.at)+1 < len(v.samples); j++ {
			k := int(v.at)
			x := v.samples[k] + (v.samples[k+1]-v.samples[k])*float32(v.at-float64(k))
			out[j][0] += x * left
			out[j][1] += x * right
			v.at += v.rate
		}
	}
}

// hum is the tone of one brawler's charge. It glides to what it was last told, and
// dies away when it is told nothing, as when the match is paused.
type hum struct {
	pitch, gain, pan float64
	life             int // in frames

	turns, nowPitch, nowGain float64
}

func (h *hum) addTo(out []Frame, gain float32) {
	if h.life <= 0 {
		h.gain = 0
	}
	h.life = max(h.life-len(out), 0)
	if h.gain == 0 && h.nowGain < 1e-4 {
		h.nowPitch = 0
		return
	}
	if h.nowPitch == 0 {
		h.nowPitch = h.pitch
	}
	left, right := panned(float64(gain), h.pan)
	for i := range out {
		h.nowPitch += (h.pitch - h.nowPitch) * 0.002
		h.nowGain += (h.gain - h.nowGain) * 0.003
		h.turns += h.nowPitch / SampleRate
		flutter := 0.75 + 0.25*sineOf(h.turns/24) // quickens as the pitch rises
		x := float32((sineOf(h.turns) + 0.35*sineOf(2*h.turns) + 0.15*sineOf(3*h.turns)) * flutter * h.nowGain)
		out[i][0] += x * left
		out[i][1] += x * right
	}
}

// ceiling is the loudest sample that leaves the mixer.
const ceiling = 0.9

type mixer struct {
	effects                choir
	hums                   [sim.MaxPlayers]hum
	tune                   tune
	effectsGain, musicGain float32
	peak                   float32 // the limiter's memory
	hold                   int
}

// render adds to out, which must be silent.
func (m *mixer) render(out []Frame, b *bank) {
	if m.musicGain > 0 {
		m.tune.render(out, b, m.musicGain)
	}
	m.effects.addTo(out, m.effectsGain)
	for i := range m.hums {
		m.hums[i].addTo(out, m.effectsGain)
	}
	m.limit(out)
}

// limit turns everything down for as long as it would pass the ceiling. It holds for
// a low note's period before it lets go, or it would distort that note.
func (m *mixer) limit(out []Frame) {
	for i, f := range out {
		switch loudest := max(f[0], -f[0], f[1], -f[1]); {
		case loudest > m.peak:
			m.peak, m.hold = loudest, SampleRate/30
		case m.hold > 0:
			m.hold--
		default:
			m.peak = max(m.peak*0.9999, loudest, ceiling)
		}
		if m.peak > ceiling {
			out[i] = Frame{f[0] * ceiling / m.peak, f[1] * ceiling / m.peak}
		}
	}
}
