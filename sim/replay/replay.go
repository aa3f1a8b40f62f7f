package replay

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"sort"

	"ringout/sim"
)

// maxMarks is more than any timeline can show.
const maxMarks = 100_000

// Replay is a recorded match or series. It is not safe for concurrent use.
type Replay struct {
	// Round is the first of Rounds, and so all of a match that stands alone.
	*Round
	Rounds []*Round
	// Sources are the content's, as sim.Content has them.
	Sources []byte
	// Cut says that the file ends early, as it does after a crash.
	Cut bool

	jsonSize int // bytes of JSON read so far
	cache    viewCache
}

// Round is one match of a replay. Its frames are counted from 0, and are ticks in a
// row except where an online match was restored from a snapshot.
type Round struct {
	Head
	Frames    int32
	Marks     []Mark
	Standings []Standing // after the last frame
	Over      bool       // whether the match was played to its end

	chunks []chunk
	roster []byte
	cache  *viewCache
}

// viewCache is the chunk that was last watched, decoded.
type viewCache struct {
	chunk *chunk
	views [maxFrames]sim.View
}

// Read takes in a whole replay and checks its checksums.
func Read(from io.Reader) (*Replay, error) {
	file := recordReader{from: bufio.NewReader(from)}
	if err := file.readMagic(); err != nil {
		return nil, err
	}
	r := new(Replay)
	for n := 0; ; n++ {
		kind, payload, err := file.next()
		r.Cut = errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		switch {
		case err != nil && !r.Cut:
			return nil, err
		case r.Cut || kind == endRecord:
			return r.finish()
		}
		if err := r.add(n, kind, payload); err != nil {
			return nil, err
		}
	}
}

// finish leaves out rounds that have no frame, and applies each round's last roster; the rest need never be read.
func (r *Replay) finish() (*Replay, error) {
	r.Rounds = slices.DeleteFunc(r.Rounds, func(round *Round) bool { return round.Frames == 0 })
	if len(r.Rounds) == 0 {
		return nil, errors.New("the replay is cut short before its first second")
	}
	r.Round = r.Rounds[0]
	for _, round := range r.Rounds {
		if round.roster == nil {
			continue
		}
		if err := decodeJSON(round.roster, &round.Stage.Seats, &r.jsonSize); err != nil {
			return nil, err
		}
		if err := round.check(); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// Last is the last of Rounds.
func (r *Replay) Last() *Round { return r.Rounds[len(r.Rounds)-1] }

// add takes in the file's n-th record.
func (r *Replay) add(n int, kind recordKind, payload []byte) error {
	switch {
	case n >= maxRecords:
	case n != 1 && kind == headRecord:
		return r.addRound(payload)
	case n == 1 && kind == sourcesRecord:
		r.Sources = payload
		return nil
	case n > 1 && kind == chunkRecord:
		return r.Last().addChunk(payload)
	case n > 1 && kind == rosterRecord:
		r.Last().roster = payload
		return nil
	}
	return damaged("record %d is out of place", n)
}

func (r *Replay) addRound(head []byte) error {
	round := &Round{cache: &r.cache}
	if err := decodeJSON(head, &round.Head, &r.jsonSize); err != nil {
		return err
	}
	if len(r.Rounds) > 0 && !round.follows(r.Last()) {
		return damaged("round %d is not of its series", len(r.Rounds)+1)
	}
	r.Rounds = append(r.Rounds, round)
	round.migrate()
	return round.check()
}

func (r *Round) follows(before *Round) bool {
	return r.Setup.Series.Round > before.Setup.Series.Round && len(r.Setup.Seats) == len(before.Setup.Seats)
}

func (r *Round) addChunk(payload []byte) error {
	c := coder{reading: true, bytes: payload}
	s := summary{standings: r.Standings}
	c.summary(&s, len(r.Stage.Seats))
	if c.invalid || len(r.chunks) == 0 && !s.keyframe {
		return damaged("chunk %d cannot be read", len(r.chunks))
	}
	r.chunks = append(r.chunks, chunk{r.Frames, s.frames, s.keyframe, s.hash, c.bytes})
	for _, m := range s.marks[:min(len(s.marks), maxMarks-len(r.Marks))] {
		m.Frame += r.Frames
		r.Marks = append(r.Marks, m)
	}
	r.Frames += s.frames
	r.Standings, r.Over = s.standings, s.over
	return nil
}

// chunkOf gives the index of the chunk that holds a frame.
func (r *Round) chunkOf(frame int32) int {
	return sort.Search(len(r.chunks), func(i int) bool { return r.chunks[i].first > frame }) - 1
}

// View is what a frame looked like, to 1/256 of a unit. Any frame costs at most
// the decoding of one second. The view is valid until the next call, on any round of the replay.
func (r *Round) View(frame int32) (*sim.View, error) {
	frame = min(max(frame, 0), r.Frames-1)
	ch := &r.chunks[r.chunkOf(frame)]
	views := &r.cache.views
	if ch != r.cache.chunk {
		r.cache.chunk = nil
		_, track, err := ch.open()
		if err != nil {
			return nil, err
		}
		last := new(sim.View)
		for i := range ch.frames {
			track.view(&views[i], last, &r.Stage)
			last = &views[i]
		}
		if track.invalid {
			return nil, damaged("frame %d cannot be read", frame)
		}
		r.cache.chunk = ch
	}
	return &views[frame-ch.first], nil
}
