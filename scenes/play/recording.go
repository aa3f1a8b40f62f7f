package play

import (
	"cmp"
	"io"
	"sync/atomic"
	"time"

	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/session"
)

// maxBacklog is the most ticks that wait to be recorded. Past it, Add waits too.
const maxBacklog = 2 * sim.TickRate

// Recording is a Recorder that owns a file of the replay store, and does its work on a worker:
// compressing a second of play takes longer than the rest of a frame.
type Recording struct {
	worker   *screen.Worker
	recorder *Recorder // only the worker's jobs touch it
	file     io.Closer
	done     atomic.Bool // as recorder.Done last was

	spare  chan *tickCopy
	copies int // made so far
}

// tickCopy is a ConfirmedTick that can be kept.
type tickCopy struct {
	stepped bool // it has inputs
	inputs  []sim.Input
	world   sim.World
	view    sim.View
	stage   sim.Stage // only its seats
	record  func()    // the job that records it
}

// NewRecording starts the stored replay of a match.
func NewRecording(
	worker *screen.Worker, file io.WriteCloser, content *sim.Content, setup sim.Setup, started time.Time,
) *Recording {
	r := &Recording{worker: worker, file: file, spare: make(chan *tickCopy, maxBacklog)}
	worker.Do(func() { r.recorder = NewRecorder(file, content, setup, started.Unix()) })
	return r
}

// Add is a session.Recorder.
func (r *Recording) Add(tick session.ConfirmedTick) {
	c := r.spareCopy()
	c.stepped, c.inputs = tick.Inputs != nil, append(c.inputs[:0], tick.Inputs...)
	c.world.CopyFrom(tick.World)
	c.view.CopyFrom(tick.View)
	c.stage.Seats = append(c.stage.Seats[:0], tick.Stage.Seats...)
	r.worker.Do(c.record)
}

func (r *Recording) spareCopy() *tickCopy {
	if len(r.spare) > 0 || r.copies == maxBacklog {
		return <-r.spare
	}
	r.copies++
	c := new(tickCopy)
	c.record = func() {
		tick := session.ConfirmedTick{World: &c.world, View: &c.view, Stage: &c.stage}
		if c.stepped {
			tick.Inputs = c.inputs
		}
		r.recorder.Add(tick)
		r.done.Store(r.recorder.Done())
		r.spare <- c
	}
	return c
}

// NextRound goes on to another round of the series.
func (r *Recording) NextRound(content *sim.Content, setup sim.Setup) {
	r.worker.Do(func() { r.recorder.NextRound(content, setup) })
}

// Close ends the replay. It leaves a match of under a second unwritten, so that it does
// not rotate a real one out of the store.
func (r *Recording) Close() *screen.Future[error] {
	return screen.Submit(r.worker, func() error {
		err := r.recorder.err
		if r.recorder.frames > sim.TickRate {
			err = r.recorder.Finish()
		}
		r.recorder.over = true
		return cmp.Or(err, r.file.Close())
	})
}

// Opener starts a session. It is given the options' Record and Prepared, and fills in the rest.
type Opener func(session.Options) (session.Session, error)

// Start is what a match or a round starts from.
type Start struct {
	Content *sim.Content
	Setup   sim.Setup
	Open    Opener
	// Replay says what the match is stored as while it runs. With nil, it is not stored.
	Replay *screen.ReplayFile
	// Prepared may be nil.
	Prepared *Prepared
}

// Run opens the match, with a Reel.
func (s Start) Run(ctx *screen.Context) (*Runner, error) {
	r := &Runner{clock: newClock(), bots: botsAhead{worker: ctx.NewWorker()}}
	if s.Replay != nil && ctx.CreateReplay != nil {
		s.Replay.Started = time.Now()
		r.recording = NewRecording(ctx.NewWorker(), ctx.CreateReplay(*s.Replay), s.Content, s.Setup, s.Replay.Started)
	}
	opened, err := r.open(s)
	if err != nil {
		if r.recording != nil {
			_ = r.recording.Close().Wait() // the match's own error says more
		}
		return nil, err
	}
	r.showWithReel(opened, s.Prepared)
	return r, nil
}

func (r *Runner) open(s Start) (session.Session, error) {
	var options session.Options
	if r.recording != nil {
		options.Record = r.recording.Add
	}
	if s.Prepared != nil {
		options.Prepared = s.Prepared.Match
	}
	return s.Open(options)
}

// StopRecording finishes the replay, if there is one. It does not wait for it to be stored.
func (r *Runner) StopRecording() {
	if r.recording != nil {
		r.recording, r.storing = nil, r.recording.Close()
	}
}

// followRecording stops a recording that takes no more, and tells of a failure as soon as that is known.
func (r *Runner) followRecording(ctx *screen.Context) {
	if r.recording != nil && r.recording.done.Load() {
		r.StopRecording()
	}
	if r.storing.Ready() {
		r.awaitRecording(ctx)
	}
}

func (r *Runner) awaitRecording(ctx *screen.Context) {
	if r.storing == nil {
		return
	}
	if err := r.storing.Wait(); err != nil {
		ctx.Toast("This match's replay is not being saved: " + err.Error())
	}
	r.storing = nil
}
