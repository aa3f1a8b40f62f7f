package sound

// The tune is a song of eight-bar sections at 108 beats a minute, counted in eighths.
const (
	eighth      = SampleRate * 60 / 108 / 2
	barSteps    = 8
	sectionBars = 8
)

// chord is a bass note and three above it, in semitones from middle C.
type chord struct {
	root  float64
	tones [3]float64
}

var (
	aMinor = chord{-3, [3]float64{-3, 0, 4}}
	fMajor = chord{5, [3]float64{-3, 0, 5}}
	cMajor = chord{0, [3]float64{-5, 0, 4}}
	gMajor = chord{7, [3]float64{-5, -1, 2}}
	dMinor = chord{2, [3]float64{-3, 2, 5}}
	eMinor = chord{4, [3]float64{-5, -1, 4}}

	verse  = [sectionBars]chord{aMinor, fMajor, cMajor, gMajor, aMinor, fMajor, gMajor, gMajor}
	chorus = [sectionBars]chord{fMajor, gMajor, eMinor, aMinor, fMajor, gMajor, cMajor, cMajor}
	bridge = [sectionBars]chord{dMinor, aMinor, fMajor, cMajor, dMinor, aMinor, fMajor, gMajor}
)

// A melody has a character for each eighth: a step of the C major scale from middle
// C, in base 16, or a dot to let the last note ring. A space ends each bar.
const (
	verseTune   = "5..79.7. a..9..7. 9..74... ..468... 5..79.7. a..9a.c. b..98... ........"
	verseAnswer = "c.b9..7. ..57a... 9.b9..7. 8..6..4. c.b9..7. ..579.7. 8..6..8. b......."
	chorusTune  = "c..a..9a b..8..4. 9..b9.6. 7..5.... c..a..9a b..8b.c. e..b..9. 7......."
	bridgeTune  = "8...a... 9.....7. 5...7... 4....... 8...a.c. c...9... a...7... 8...6..."
)

var scale = [7]float64{0, 2, 4, 5, 7, 9, 11}

type section struct {
	chords   *[sectionBars]chord
	melody   string
	arpeggio string // which tone of the chord each eighth plays
	drums    int    // 0 for none, 1 for a pulse, 2 for the whole kit
}

// song comes round every 3 min 33 s. No section is repeated as it was, and the melody
// rests for a third of the time, so that it wears well.
var song = [...]section{
	{&verse, "", "0..1..2.", 1},
	{&verse, verseTune, "", 2},
	{&verse, verseAnswer, "..0...1.", 2},
	{&chorus, chorusTune, "0.1.2.1.", 2},
	{&bridge, "", "012.1.2.", 1},
	{&bridge, bridgeTune, "", 0},
	{&verse, verseTune, "0..1..2.", 1},
	{&chorus, "", "02120212", 2},
	{&chorus, chorusTune, ".0.1.2.1", 2},
	{&verse, verseAnswer, "", 1},
	{&bridge, bridgeTune, "0.21.2.1", 2},
	{&chorus, "", "2..1..0.", 0},
}

// tune plays the song on the bank's instruments.
type tune struct {
	choir
	step, wait int // the next eighth, and the frames until it
	echo       [eighth * 3 / 2]Frame
	echoAt     int
}

func (t *tune) render(out []Frame, b *bank, gain float32) {
	for rest := out; len(rest) > 0; {
		if t.wait == 0 {
			t.strike(b)
			t.step, t.wait = (t.step+1)%(len(song)*sectionBars*barSteps), eighth
		}
		n := min(t.wait, len(rest))
		t.addTo(rest[:n], gain)
		rest, t.wait = rest[n:], t.wait-n
	}
	// An echo that crosses from ear to ear, a dotted eighth later, gives the room.
	for i := range out {
		old := &t.echo[t.echoAt]
		out[i][0] += old[1] * 0.22
		out[i][1] += old[0] * 0.22
		*old, t.echoAt = out[i], (t.echoAt+1)%len(t.echo)
	}
}

// strike starts the notes of one eighth.
func (t *tune) strike(b *bank) {
	beat, bar := t.step%barSteps, t.step/barSteps%sectionBars
	part := &song[t.step/barSteps/sectionBars]
	harmony := part.chords[bar]
	note := func(instrument effect, gain, pitch, pan float64) { t.play(b[instrument], gain, semitones(pitch), pan) }

	if beat == 0 {
		for i, tone := range harmony.tones {
			note(pad, 0.06, tone, float64(i-1)*0.5)
		}
	}
	switch {
	case beat == 0, part.drums > 0 && beat == 3:
		note(bass, 0.17, harmony.root, 0)
	case part.drums == 2 && beat == 6:
		note(bass, 0.12, harmony.root+12, 0)
	}
	if part.melody != "" {
		if c := part.melody[bar*(barSteps+1)+beat]; c != '.' {
			degree := int(c - '0')
			if c >= 'a' {
				degree = int(c-'a') + 10
			}
			note(pluck, 0.16, scale[degree%7]+12*float64(degree/7), -0.15)
		}
	}
	if part.arpeggio != "" && part.arpeggio[beat] != '.' {
		note(pluck, 0.07, harmony.tones[part.arpeggio[beat]-'0'], 0.4)
	}
	if part.drums > 0 {
		note(shaker, 0.016+0.016*float64(beat%2), 0, -0.4)
		if beat == 0 || beat == 4 && part.drums == 1 || beat == 5 && part.drums == 2 {
			note(kick, 0.17, 0, 0)
		}
	}
	if fill := bar == sectionBars-1 && beat == 7; part.drums == 2 && (beat%4 == 2 || fill) {
		note(brush, 0.07, 0, 0.15)
	}
}
