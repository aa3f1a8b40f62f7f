package sound

import (
	"math"
	"slices"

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
func (pool *voicePool) play(samples []float32, gain, pitch, pan float64) {
	stolen := &pool[0]
	for i := range pool {
		if pool[i].priority() < stolen.priority() {
			stolen = &pool[i]
		}
	}
	left, right := panned(gain, pan)
	*stolen = voice{samples: samples, rate: pitch, left: left, right: right}
}

// fadeOut hurries the end of whatever plays a sound already, so that a volley's tails do
// not pile up into a wall of noise.
func (pool *voicePool) fadeOut(samples []float32) {
	for i := range pool {
		if v := &pool[i]; v.at > 0 && &v.samples[0] == &samples[0] {
			v.fade = 20.0 / SampleRate
		}
	}
}

func (pool *voicePool) playing() bool {
	return slices.ContainsFunc(pool[:], func(v voice) bool { return int(v.at)+1 < len(v.samples) })
}

// priority is how much sound the voice has yet to make.
func (v *voice) priority() float64 {
	return max(float64(len(v.samples))-1-v.at, 0) * float64(v.left+v.right)
}

// panned is constant-power panning: a sound is as loud wherever it stands.
func panned(gain, pan float64) (left, right float32) {
	return float32(gain * math.Sqrt(1-pan)), float32(gain * math.Sqrt(1+pan))
}

func (pool *voicePool) addTo(out []Sample, gain float32) {
	for i := range pool {
		v := &pool[i]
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

func (t *chargeTone) addTo(out []Sample, gain float32) {
	if t.life <= 0 {
		t.gain = 0
	}
	t.life = max(t.life-len(out), 0)
	if t.gain == 0 && t.smoothGain < 1e-4 {
		t.smoothPitch = 0
		return
	}
	if t.smoothPitch == 0 {
		t.smoothPitch = t.pitch
	}
	left, right := panned(float64(gain), t.pan)
	for i := range out {
		t.smoothPitch += (t.pitch - t.smoothPitch) * 0.002
		t.smoothGain += (t.gain - t.smoothGain) * 0.003
		t.phase += t.smoothPitch / SampleRate
		tremolo := 0.75 + 0.25*sineOf(t.phase/24) // quickens as the pitch rises
		x := float32((sineOf(t.phase) + 0.35*sineOf(2*t.phase) + 0.15*sineOf(3*t.phase)) * tremolo * t.smoothGain)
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
	if gain := m.musicGain * float32(1-m.music.wanted.Fade); gain > 0 {
		m.music.render(out, b, gain)
	}
	m.effects.addTo(out, m.effectsGain)
	for i := range m.tones {
		m.tones[i].addTo(out, m.effectsGain)
		m.triggers[i].addTo(out, m.effectsGain)
	}
	m.limiter.apply(out)
}
