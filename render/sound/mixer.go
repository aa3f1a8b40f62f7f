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
	fade        float32 // the share of its gain that it loses each frame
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

// thin hurries the end of whatever plays a sound already, so that a volley's tails do
// not pile up into a wall of noise.
func (c *choir) thin(samples []float32) {
	for i := range c {
		if v := &c[i]; v.at > 0 && &v.samples[0] == &samples[0] {
			v.fade = 20.0 / SampleRate
		}
	}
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
		for j := 0; j < len(out) && int(v.at)+1 < len(v.samples); j++ {
			k := int(v.at)
			x := v.samples[k] + (v.samples[k+1]-v.samples[k])*float32(v.at-float64(k))
			out[j][0] += x * v.left * gain
			out[j][1] += x * v.right * gain
			v.at, v.left, v.right = v.at+v.rate, v.left-v.left*v.fade, v.right-v.right*v.fade
		}
		if v.left+v.right < 1e-3 {
			*v = voice{}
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

type mixer struct {
	effects                choir
	hums                   [sim.MaxPlayers]hum
	tune                   tune
	effectsGain, musicGain float32
	limiter                limiter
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
	m.limiter.apply(out)
}
