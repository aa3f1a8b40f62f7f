// Package sound synthesises the game's effects and its music, and plays them for
// the events of a View. It never reads a World, and nothing it does reaches one.
package sound

import (
	"encoding/binary"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// SampleRate is the number of stereo samples in a second of sound.
const SampleRate = 44100

// Speaker is the game's sound. A nil Speaker is silent, and so is one on a machine
// with no sound device.
type Speaker struct {
	mu      sync.Mutex
	bank    *bank // nil until it has been synthesised
	mixer   mixer
	last    previousTick
	clips   clipCache
	scratch []Sample
	player  *oto.Player // stops when it is unreachable
}

// Sample is one stereo sample, left first, from -1 to 1.
type Sample [2]float32

func newSpeaker() *Speaker {
	s := new(Speaker)
	s.SetVolumes(100, 100)
	return s
}

// Open makes a Speaker that is silent until start is called, which returns at once.
// Sound then starts when it has been synthesised and the device is ready, which in
// a browser is after the player's first gesture.
func Open() (s *Speaker, start func()) {
	s = newSpeaker()
	return s, func() { go s.start() }
}

// Offline makes a Speaker with no device, whose sound is taken with Render.
func Offline() *Speaker {
	s := newSpeaker()
	s.bank = synthesise(func() {})
	return s
}

func (s *Speaker) start() {
	// A browser has one thread, which frames need back between sounds.
	bank := synthesise(func() { time.Sleep(time.Millisecond) })
	deviceSamples, playerSamples := bufferSamples(runtime.GOOS)
	device, err := openDevice(&oto.NewContextOptions{
		SampleRate: SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: duration(deviceSamples), ApplicationName: "Ringout",
	})
	if err != nil {
		return // the game plays on, silently
	}
	player := device.NewPlayer(stream{s})
	player.SetBufferSize(playerSamples * sampleBytes)
	s.mu.Lock()
	s.bank, s.player = bank, player
	s.mu.Unlock()
	player.Play()
}

// SetVolumes sets how loud effects and music are, each from 0 to 100.
func (s *Speaker) SetVolumes(effects, music int) {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// Squared, so that the slider's steps sound even.
	s.mixer.effectsGain, s.mixer.musicGain = float32(effects*effects)/1e4, float32(music*music)/1e4
}

// locked runs f under the lock, if there is sound to be made.
func (s *Speaker) locked(f func()) {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bank != nil {
		f()
	}
}

// Cue is a sound that no event of a match asks for.
type Cue uint8

// The cues.
const (
	Move    Cue = iota // the focus, or a slider
	Confirm            // a choice
	Back
	Join  // a player takes a seat
	Count // 3, 2 and 1
	Go
)

// Cue plays one.
func (s *Speaker) Cue(c Cue) {
	s.locked(func() { s.mixer.effects.play(s.bank[firstCue+effect(c)], 1, 1, 0) })
}

// Render fills out with the sound that comes next.
func (s *Speaker) Render(out []Sample) {
	clear(out)
	s.locked(func() { s.mixer.render(out, s.bank) })
}

const sampleBytes = 8

// stream is a Speaker as the device reads it.
type stream struct{ *Speaker }

func (s stream) Read(p []byte) (int, error) {
	s.scratch = append(s.scratch[:0], make([]Sample, len(p)/sampleBytes)...)
	s.Render(s.scratch)
	for i, f := range s.scratch {
		binary.LittleEndian.PutUint32(p[i*sampleBytes:], math.Float32bits(f[0]))
		binary.LittleEndian.PutUint32(p[i*sampleBytes+4:], math.Float32bits(f[1]))
	}
	return len(s.scratch) * sampleBytes, nil
}

func sampleCount(seconds float64) int { return int(math.Round(seconds * SampleRate)) }
