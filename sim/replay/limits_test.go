package replay_test

import (
	"bytes"
	"strings"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/replay"
)

// A reader refuses a whole file for one head past its limits, so a writer must stop before that head.
func TestARecordingStopsBeforeARoundThatCouldNotBeRead(t *testing.T) {
	r := newRecording(t, sim.DefaultMode, "skyline")
	r.setup.Series = sim.Series{Round: 1, ToWin: 2}
	w := r.writer(t, &r.file)
	r.play(t, w, nil, 30)

	huge := *r.content
	huge.Map.Balls = make([]fixed.Vec, 200_000)
	r.setup.Series.Round++
	if err := w.NextRound(&huge, r.setup); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err == nil || !strings.Contains(err.Error(), "too much in it") {
		t.Errorf("Close gives %v", err)
	}
	if kept, err := replay.Read(bytes.NewReader(r.file.Bytes())); err != nil || kept.Frames != 31 {
		t.Errorf("the first round is lost; error %v", err)
	}
}
