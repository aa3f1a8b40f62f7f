package replay

import (
	"ringout/sim"
)

// maxFrames is a second, and the frame that it starts from.
const maxFrames = sim.TickRate + 1

// chunk is about a second of a match, still compressed.
type chunk struct {
	first, frames int32
	keyframe      bool
	hash          uint64
	body          []byte
}

// Standing is how a seat is doing.
type Standing struct {
	Score, Lives int32
	Taken        bool // false for a seat that nobody ever took
	Won          bool
}

// Mark is a moment worth a place on the timeline.
type Mark struct {
	Frame  int32
	Type   sim.EventType // Killed, RangOut or Scored
	Player sim.PlayerID  // who earned it or, failing that, to whom it happened
}

// summary is the part of a chunk that is not compressed: all that lists and
// timelines need, so that opening a replay inflates no chunk.
type summary struct {
	frames int32
	// keyframe says that the first frame was not stepped to: its world is a
	// snapshot in the chunk or, without one, the beginning of the match.
	keyframe bool

	// After the last frame.
	hash      uint64
	over      bool
	standings []Standing

	marks []Mark // counted from the chunk's first frame
}

func (c *coder) summary(s *summary, seats int) {
	bounded(c, &s.frames, 0, 1, maxFrames)
	c.flag(&s.keyframe, false)
	number(c, &s.hash, 0)
	c.flag(&s.over, false)
	resize(&s.standings, seats)
	for i := range s.standings {
		standing := &s.standings[i]
		number(c, &standing.Score, 0)
		number(c, &standing.Lives, 0)
		c.flag(&standing.Taken, true)
		c.flag(&standing.Won, false)
	}
	count(c, &s.marks, sim.MaxPlayers)
	for i := range s.marks {
		m := &s.marks[i]
		index(c, &m.Frame, 0, int(s.frames))
		number(c, &m.Type, 0)
		c.player(&m.Player, 0, seats)
	}
}

// addFrame brings the summary up to a view, which becomes its last frame.
func (s *summary) addFrame(world *sim.World, view *sim.View) {
	s.hash, s.over = world.Hash(), view.Phase == sim.Over
	s.standings = s.standings[:0]
	for i := range view.Brawlers {
		b := &view.Brawlers[i]
		s.standings = append(s.standings, Standing{b.Score, b.Lives, b.Status != sim.Vacant, b.Won})
	}
	for _, e := range view.Events {
		switch {
		case e.IsDeath() && e.Other != sim.Nobody:
			s.marks = append(s.marks, Mark{s.frames, e.Type, e.Other})
		case e.IsDeath(), e.IsGoal():
			s.marks = append(s.marks, Mark{s.frames, e.Type, e.Player})
		}
	}
	s.frames++
}

// body codes the compressed part of a chunk: any snapshot, then the tables of
// its frames. No chunk needs another to be read.
func (c *coder) body(snapshot *[]byte, frames *coder) {
	c.blob(snapshot)
	for i := range frames.tables {
		if c.reading && len(c.bytes) == 0 {
			return // an earlier version had fewer tables
		}
		count(c, &frames.tables[i], maxColumns)
		for column := range frames.tables[i] {
			c.blob(&frames.tables[i][column])
		}
	}
}

func (ch *chunk) open() (snapshot []byte, frames *coder, err error) {
	plain, err := inflate(ch.body)
	if err != nil {
		return nil, nil, err
	}
	c, frames := coder{reading: true, bytes: plain}, &coder{reading: true}
	c.body(&snapshot, frames)
	if c.invalid {
		return nil, nil, damaged("frame %d cannot be read", ch.first)
	}
	return snapshot, frames, nil
}
