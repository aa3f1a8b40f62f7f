package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"ringout/sim/replay"
)

// MaxRecordings is how many replays that nobody chose to keep are stored. Each
// new match then takes the place of the oldest.
const MaxRecordings = 50

// Recordings are named for when they start, so their names sort by age.
const nameLayout = "2006-01-02_150405"

var recordingName = regexp.MustCompile(`^\d{4}-\d\d-\d\d_\d{6}(_\d+)?\` + replay.Extension + `$`)

// Replays lists the stored replays by name, the newest first, and says which
// are kept. One that a person has renamed counts as kept.
func (st *Store) Replays() (names []string, kept map[string]bool, err error) {
	kept, err = st.listReplays()
	for name := range kept {
		kept[name] = kept[name] || !recordingName.MatchString(name)
	}
	return slices.SortedFunc(maps.Keys(kept), func(a, b string) int { return strings.Compare(b, a) }), kept, err
}

// startRecording makes room for one more, and creates it under a name that is free.
func (st *Store) startRecording(at time.Time) (io.WriteCloser, error) {
	names, kept, err := st.Replays()
	if err != nil {
		return nil, err
	}
	passing := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return kept[name] })
	for _, name := range passing[min(len(passing), MaxRecordings-1):] {
		// One that will not go, perhaps open elsewhere, must not cost this match its replay.
		_ = st.dropRecording(name)
	}
	stem := at.Format(nameLayout)
	for n, name := 2, stem+replay.Extension; ; n++ {
		if !slices.Contains(names, name) {
			if file, err := st.createReplay(name); !errors.Is(err, fs.ErrExist) {
				return file, err
			}
		}
		name = fmt.Sprintf("%s_%03d%s", stem, n, replay.Extension)
	}
}

// backlog is how many writes, of a second each, may wait for the storage.
const backlog = 120

// Recording stores a replay in the background, so that slow storage never holds
// up a frame.
type Recording struct {
	writes chan []byte
	done   chan struct{}
	err    error // set before done is closed
}

// Record starts a replay of a match that begins now. Nothing is stored, and
// nothing rotated out, unless something is written.
func (st *Store) Record(now time.Time) *Recording {
	r := &Recording{writes: make(chan []byte, backlog), done: make(chan struct{})}
	go func() {
		defer close(r.done)
		r.err = r.store(st, now)
	}()
	return r
}

func (r *Recording) store(st *Store, now time.Time) error {
	data, more := <-r.writes
	if !more {
		return nil
	}
	file, err := st.startRecording(now)
	if err != nil {
		return err
	}
	for ; more; data, more = <-r.writes {
		if _, err = file.Write(data); err != nil {
			break
		}
	}
	return errors.Join(err, file.Close())
}

// Write fails once an earlier write has.
func (r *Recording) Write(data []byte) (int, error) {
	select {
	case <-r.done:
		return 0, r.err
	case r.writes <- slices.Clone(data):
		return len(data), nil
	}
}

// Close waits until all is stored.
func (r *Recording) Close() error {
	close(r.writes)
	<-r.done
	return r.err
}
