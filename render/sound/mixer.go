package sound

import (
	"math"

	"ringout/sim"
)

// maxVoices is how many sounds of one pool play at once.
const maxVoices = 28

// voice is one sound being played.
type voice struct {
	samples     []float32
	at, rate    float64
	left, right float32
	fade        float32 // the share of its gain that it loses each sample
}

// voicePool is a bounded set of voices.
type voicePool [maxVoices]voice

// play starts a sound at a pitch ratio, between -1 (left) and 1. When every voice is
// busy it steals the one with the lowest priority.
func (c *voicePool) play(samples []float32, gain, pitch, pan float64) {
	stolen := &c[0]
	for i := range c {
		if c[i].priority() < stolen.priority() {
			stolen = &c[i]
		}
	}
	left, right := panned(gain, pan)
	*stolen = voice{samples: samples, rate: pitch, left: left, right: right}
}

// fadeOut hurries the end of whatever plays a sound already, so that a volley's tails do
// not pile up into a wall of noise.
func (c *voicePool) fadeOut(samples []float32) {
	for i := range c {
		if v := &c[i]; v.at > 0 && &v.samples[0] == &samples[0] {
			v.fade = 20.0 / SampleRate
		}
	}
}

// priority is how much sound the voice has yet to make.
func (v *voice) priority() float64 {
	return max(float64(len(v.samples))-1-v.at, 0) * float64(v.left+v.right)
}

// panned is constant-power panning: a sound is as loud wherever it stands.
func panned(gain, pan float64) (left, right float32) {
	return float32(gain * math.Sqrt(1-pan)), float32(gain * math.Sqrt(1+pan))
}

func (c *voicePool) addTo(out []Sample, gain float32) {
	for i := range c {
		v := &c[i]
		for j := 0; j < len(out) && int(v.at)+1 < len(v.samples); j++ {
			k := int(v.at) // linear interpolation resamples to the pitch
			x := v.samples[k] + (v.samples[k+1]-v.samples[k])*float32(v.at-float64(k))
			out[j][0] += x * v.left * gain
			out[j][1] += x * v.right * gain
			v.at += v.rate
			v.left, v.right = v.left*(1-v.fade), v.right*(1-v.fade)
		}
		if v.left+v.right < 1e-3 {
			*v = voice{}
		}
	}
}

// chargeTone is the tone of one brawler's charge. It glides to what it was last told, and
// dies away when it is told nothing, as when the match is paused.
type chargeTone struct {
	pitch, gain, pan float64
	life             int // in samples

	phase, smoothPitch, smoothGain float64
}

func (h *chargeTone) addTo(out []Sample, gain float32) {
	if h.life <= 0 {
		h.gain = 0
	}
	h.life = max(h.life-len(out), 0)
	if h.gain == 0 && h.smoothGain < 1e-4 {
		h.smoothPitch = 0
		return
	}
	if h.smoothPitch == 0 {
		h.smoothPitch = h.pitch
	}
	left, right := panned(float64(gain), h.pan)
	for i := range out {
		h.smoothPitch += (h.pitch - h.smoothPitch) * 0.002
		h.smoothGain += (h.gain - h.smoothGain) * 0.003
		h.phase += h.smoothPitch / SampleRate
		tremolo := 0.75 + 0.25*sineOf(h.phase/24) // quickens as the pitch rises
		x := float32((sineOf(h.phase) + 0.35*sineOf(2*h.phase) + 0.15*sineOf(3*h.phase)) * tremolo * h.smoothGain)
		out[i][0] += x * left
		out[i][1] += x * right
	}
}

type mixer struct {
	effects                voicePool
	tones, triggers        [sim.MaxPlayers]chargeTone // of dashes, and of weapons
	music                  sequencer
	effectsGain, musicGain float32
	limiter                limiter
}

// render adds to out, which must be silent.
func (m *mixer) render(out []Sample, b *bank) {
	if m.musicGain > 0 && !m.music.wanted.Off {
		m.music.render(out, b, m.musicGain)
	}
	m.effects.addTo(out, m.effectsGain)
	for i := range m.tones {
		m.tones[i].addTo(out, m.effectsGain)
		m.triggers[i].addTo(out, m.effectsGain)
	}
	m.limiter.apply(out)
}
