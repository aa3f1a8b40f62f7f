package replay

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"ringout/sim"
)

// ErrFull stops a recording that would pass MaxSize. What was written can be watched.
var ErrFull = fmt.Errorf("the replay stops at its limit of %d MiB", MaxSize>>20)

// compression is the level of flate.
const compression = 5

// Writer records a match as it is played. It makes one call to Write for each
// second, so a crash loses no more than that.
type Writer struct {
	to       io.Writer
	err      error
	written  int
	records  int
	jsonSize int
	stage    sim.Stage // of the round under way

	recorded int64

	// The chunk under way.
	summary    summary
	snapshot   []byte
	frames     coder
	lastInputs [sim.MaxPlayers]sim.Input
	view, last sim.View

	zip     *flate.Writer
	plain   coder
	payload bytes.Buffer
	out     []byte // records not yet written
}

// NewWriter starts a replay of a match, dated in seconds since 1970. It fails
// only if the match cannot be played; an error of to's is kept for Close.
func NewWriter(to io.Writer, content *sim.Content, setup sim.Setup, recorded int64) (*Writer, error) {
	w := &Writer{to: to, recorded: recorded}
	w.zip, _ = flate.NewWriter(nil, compression) // fails only for a level that does not exist
	w.out = binary.LittleEndian.AppendUint16([]byte(magic), Version)
	if err := w.NextRound(content, setup); err != nil {
		return nil, err
	}
	w.out = appendRecord(w.out, sourcesRecord, content.Sources)
	return w, nil
}

// NextRound goes on to another round of a series, which has the same content. It fails only if that cannot be played.
func (w *Writer) NextRound(content *sim.Content, setup sim.Setup) error {
	match, err := sim.New(content, setup)
	if err != nil {
		return err
	}
	w.endChunk()
	w.stage = *match.Stage()
	w.addJSON(headRecord, Head{sim.RulesVersion, w.recorded, setup, w.stage})
	return nil
}

// Add records a frame. Inputs are nil for one that was not stepped to: a
// keyframe, as the first always is.
func (w *Writer) Add(inputs []sim.Input, world *sim.World, view *sim.View) {
	if w.err != nil {
		return
	}
	if inputs == nil {
		w.endChunk()
		w.summary.keyframe = true
		if world.Tick > 0 {
			w.snapshot = world.AppendTo(w.snapshot)
		}
	} else {
		w.addInputs(inputs)
	}
	w.summary.addFrame(world, view)
	w.view.CopyFrom(view)
	w.frames.view(&w.view, &w.last, &w.stage)
	w.view, w.last = w.last, w.view

	if inputs != nil && world.Tick%sim.TickRate == 0 || w.summary.frames == maxFrames {
		w.endChunk()
		w.flush()
	}
}

func (w *Writer) addInputs(inputs []sim.Input) {
	for seat := range w.stage.Seats {
		in := sim.Input{Buttons: sim.Absent}
		if seat < len(inputs) {
			in = inputs[seat]
		}
		w.frames.input(seat, &in, w.lastInputs[seat])
		w.lastInputs[seat] = in
	}
}

// Roster records the seats' names and colours if they have changed, as they do
// when a latecomer takes one. The replay shows the latest throughout.
func (w *Writer) Roster(seats []sim.SeatLook) {
	same := func(a, b sim.SeatLook) bool { return a.Name == b.Name && a.Colour == b.Colour }
	if w.err == nil && len(seats) == len(w.stage.Seats) && !slices.EqualFunc(seats, w.stage.Seats, same) {
		w.stage.Seats = slices.Clone(seats)
		w.addJSON(rosterRecord, seats)
	}
}

// Err is why the recording has stopped, if it has.
func (w *Writer) Err() error { return w.err }

// Close marks the replay as whole, and gives the first error that there was.
// It does not close what the replay is written to.
func (w *Writer) Close() error {
	w.endChunk()
	w.out = appendRecord(w.out, endRecord, nil)
	w.flush()
	return w.err
}

func (w *Writer) addJSON(kind recordKind, value any) {
	text, err := json.Marshal(value)
	if err = cmp.Or(err, checkJSONSize(text, &w.jsonSize)); err != nil {
		w.flush() // the rounds before this can still be watched
		w.err = cmp.Or(w.err, fmt.Errorf("the replay stops: %w", err))
		return
	}
	w.addCompressed(kind, nil, text)
}

// addCompressed adds a record of a prefix as it is, and the rest deflated.
func (w *Writer) addCompressed(kind recordKind, prefix, rest []byte) {
	w.payload.Reset()
	w.payload.Write(prefix)
	w.zip.Reset(&w.payload)
	// A bytes.Buffer takes everything.
	_, _ = w.zip.Write(rest)
	_ = w.zip.Close()
	w.out = appendRecord(w.out, kind, w.payload.Bytes())
	w.records++
}

func (w *Writer) endChunk() {
	if w.summary.frames == 0 {
		return
	}
	w.plain.bytes = w.plain.bytes[:0]
	w.plain.summary(&w.summary, len(w.stage.Seats))
	split := len(w.plain.bytes)
	w.plain.body(&w.snapshot, &w.frames)
	w.addCompressed(chunkRecord, w.plain.bytes[:split], w.plain.bytes[split:])

	w.summary = summary{standings: w.summary.standings, marks: w.summary.marks[:0]}
	w.snapshot = w.snapshot[:0]
	for _, columns := range w.frames.tables {
		for i := range columns {
			columns[i] = columns[i][:0]
		}
	}
	clear(w.lastInputs[:])
	w.last.CopyFrom(&sim.View{})
}

func (w *Writer) flush() {
	w.written += len(w.out)
	if w.err == nil && (w.written > MaxSize || w.records >= maxRecords-1) {
		w.err = ErrFull
	}
	if w.err == nil {
		_, w.err = w.to.Write(w.out)
	}
	w.out = w.out[:0]
}
