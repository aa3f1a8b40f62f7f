package replay_test

import (
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// wonSprint gives a short trial, and the replay of a win.
func wonSprint(t testing.TB) (*sim.Content, []byte) {
	const floor = `<map orientation="orthogonal" width="40" height="20" tilewidth="1" tileheight="1"><objectgroup>
		<object id="1" x="10" y="14" width="26" height="2"/><object id="2" type="spawn" x="12" y="14"><point/></object>
		<object id="3" type="hill" x="17" y="10" width="4" height="4"/></objectgroup></map>`
	library, err := assets.LoadAloneFS(frozen.Files(), fstest.MapFS{
		"trials/sprint.tmx": {Data: []byte(floor)},
		"trials/sprint.toml": {Data: []byte("goals = [{ kind = 'reach' }]\n" +
			"[medals]\ngold = 1\nsilver = 2\nbronze = 3")},
	})
	if err != nil {
		t.Fatal(err)
	}
	content, err := library.TrialContent("sprint")
	if err != nil {
		t.Fatal(err)
	}
	attempt, err := session.NewAttempt(content, sim.Seat{Name: "Ann"})
	if err != nil {
		t.Fatal(err)
	}
	for attempt.Start(); attempt.World().Phase != sim.Over; {
		attempt.Advance([]sim.Input{{Move: sim.FullMove, Aim: fixed.Angle(attempt.World().Tick)}})
	}
	file, err := attempt.Replay(0)
	if err != nil {
		t.Fatal(err)
	}
	return content, file
}

// FuzzGhost overwrites some bytes of a best run's head and of its body, which keeps its inputs small and quick.
func FuzzGhost(f *testing.F) {
	content, file := wonSprint(f)
	good := split(f, file)
	overwritten := func(data []byte, at uint16, with []byte) []byte {
		data = slices.Clone(data)
		copy(data[int(at)%len(data):], with)
		return data
	}
	f.Add(uint16(0), []byte{}, good.summary, uint16(0), []byte{})
	f.Add(uint16(bytes.Index(good.head, []byte("Ann"))), []byte(`\nB`), good.summary, uint16(9), []byte{0x7F})
	f.Fuzz(func(t *testing.T, headAt uint16, inHead, summary []byte, bodyAt uint16, inBody []byte) {
		forged := parts{good.start, overwritten(good.head, headAt, inHead), summary,
			overwritten(good.body, bodyAt, inBody)}
		var run *session.Run
		r, err := replay.Read(bytes.NewReader(forged.file()))
		if err == nil {
			run, err = session.VerifyRun(content, r.Round)
		}
		switch {
		case err != nil && len(inHead)+len(inBody) == 0 && bytes.Equal(summary, good.summary):
			t.Errorf("the run as it was played is refused: %v", err)
		case err != nil:
		case len(run.Path) != int(run.Ticks)+1 || run.Ticks > content.Trial.Medals.Of(run.Medal):
			t.Errorf("%v in %d ticks, with a path of %d", run.Medal, run.Ticks, len(run.Path))
		}
	})
}
