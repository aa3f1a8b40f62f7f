package sound

import (
	"slices"
	"strings"
)

// Songs are counted in eighths.
const (
	barSteps    = 8
	sectionBars = 8

	slowestTempo = 80 // beats a minute
)

// tempoPercent is the tempo at each Tension, in hundredths of the song's own.
var tempoPercent = [...]int{Calm: 100, MatchPoint: 112, SuddenDeath: 126}

var scale = [7]float64{0, 2, 4, 5, 7, 9, 11}

// chord is a bass note and three above it, in semitones from middle C.
type chord struct {
	root  float64
	tones [3]float64
}

// triad is the chord on a step of the scale, in close position round middle C so that it moves little to the next.
func triad(degree int) (c chord) {
	const highestRoot, highestTone = 8, 6
	folded := func(degree int, highest float64) float64 {
		if pitch := scale[degree%len(scale)]; pitch <= highest {
			return pitch
		}
		return scale[degree%len(scale)] - 12
	}
	c.root = folded(degree, highestRoot)
	for i := range c.tones {
		c.tones[i] = folded(degree+2*i, highestTone)
	}
	slices.Sort(c.tones[:])
	return c
}

// sequencer plays a song on the bank's instruments.
type sequencer struct {
	voicePool
	wanted     Music
	song       *song
	tension    Tension
	step, wait int // the next eighth, and the samples until it

	echo   [SampleRate * 60 / slowestTempo * 3 / 4]Sample
	echoAt int
}

// eighth is the samples in one, swing aside.
func (s *sequencer) eighth() int {
	return SampleRate * 60 / (s.song.tempo * tempoPercent[s.tension] / 100) / 2
}

func (s *sequencer) render(out []Sample, b *bank, gain float32) {
	for len(out) > 0 {
		if s.wait == 0 {
			s.nextStep(b)
		}
		n := min(s.wait, len(out))
		s.addTo(out[:n], gain)
		s.addEcho(out[:n])
		out, s.wait = out[n:], s.wait-n
	}
}

// addEcho is a ping-pong delay of a dotted eighth, which stands in for reverb.
func (s *sequencer) addEcho(out []Sample) {
	const feedback = 0.22
	behind := len(s.echo) - s.eighth()*3/2
	for i := range out {
		old := s.echo[(s.echoAt+behind)%len(s.echo)]
		out[i][0] += old[1] * feedback
		out[i][1] += old[0] * feedback
		s.echo[s.echoAt], s.echoAt = out[i], (s.echoAt+1)%len(s.echo)
	}
}

func (s *sequencer) nextStep(b *bank) {
	onBeat := s.step%2 == 0
	if onBeat {
		s.tension = s.wanted.Tension
		if song := songOf(s.wanted.Theme); song != s.song {
			s.fadeOut(b[pad])
			s.song, s.step = song, 0
		}
	}
	s.playStep(b)
	s.step = (s.step + 1) % (len(s.song.sections) * sectionBars * barSteps)

	late := s.eighth() * s.song.swing / 100
	if s.wait = s.eighth() - late; onBeat {
		s.wait = s.eighth() + late
	}
}

// playStep starts the notes of one eighth.
func (s *sequencer) playStep(b *bank) {
	beat, bar := s.step%barSteps, s.step/barSteps%sectionBars
	part := s.song.sections[s.step/barSteps/sectionBars]
	bassLine := s.song.bass
	if s.tension > Calm { // nothing rests
		part.drums, part.arpeggio, bassLine = fullKit, "02120212", "rrrrrror"
	}
	if s.tension == SuddenDeath { // a pedal point: the home chord, and no melody
		part.chords, part.melody, bar = s.song.sections[0].chords, "", 0
	}
	harmony := triad(int(part.chords[bar] - '0'))

	if beat == 0 {
		for i, tone := range harmony.tones {
			s.note(b[pad], 0.06, tone, float64(i-1)*0.5)
		}
	}
	if played := bassLine[beat]; played != '.' && (beat == 0 || part.drums > noDrums) {
		s.playBass(b, harmony.root, played)
	}
	if at := bar*(barSteps+1) + beat; part.melody != "" && part.melody[at] != '.' {
		degree := strings.IndexByte("0123456789abcdef", part.melody[at])
		s.note(b[s.song.lead], 0.16, scale[degree%7]+12*float64(degree/7), -0.15)
	}
	if part.arpeggio != "" && part.arpeggio[beat] != '.' {
		s.note(b[s.song.arpeggio], 0.07, harmony.tones[part.arpeggio[beat]-'0'], 0.4)
	}
	if s.tension == SuddenDeath { // an alarm, on a minor second
		s.note(b[chip], 0.12, harmony.root+12+float64(beat%2), -0.15)
	}
	if part.drums > noDrums {
		s.playDrums(b, part.drums, beat, bar == sectionBars-1)
	}
}

func (s *sequencer) note(instrument []float32, gain, pitch, pan float64) {
	s.play(instrument, gain, semitones(pitch), pan)
}

func (s *sequencer) playBass(b *bank, root float64, played byte) {
	s.fadeOut(b[bass]) // one note at a time, or a busy line turns to mud
	switch played {
	case '5':
		s.note(b[bass], 0.14, root+7, 0)
	case 'o':
		s.note(b[bass], 0.12, root+12, 0)
	default:
		s.note(b[bass], 0.17, root, 0)
	}
}

func (s *sequencer) playDrums(b *bank, kit drums, beat int, lastBar bool) {
	tense := s.tension > Calm
	s.note(b[shaker], (0.016+0.016*float64(beat%2))*float64(1+s.tension), 0, -0.4)
	if kit == pulse && beat%4 == 0 || kit == fullKit && s.song.kick[beat] != '.' || tense && beat%2 == 0 {
		s.note(b[kick], 0.17, 0, 0)
	}
	fill := beat == barSteps-1 && (lastBar || tense)
	if kit == fullKit && (s.song.snare[beat] != '.' || fill) {
		s.note(b[brush], 0.07, 0, 0.15)
	}
}
