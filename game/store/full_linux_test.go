package store_test

import (
	"io"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"
)

// withFileSizeLimit has this process's writes fail past a size, as they do on a full disk.
func withFileSizeLimit(t *testing.T, size uint64, run func()) {
	t.Helper()
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	run()
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
}

func TestARecordingThatFailsCostsNoOtherReplay(t *testing.T) {
	// The limit would also hit the log that go test has this process keep, so a child does the work.
	if os.Getenv("RINGOUT_FULL_DISK") == "" {
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "RINGOUT_FULL_DISK=1")
		if out, err := child.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
		return
	}
	st := replayStore(t)
	before := fillRotation(t, st)
	for _, room := range []uint64{0, 3} {
		var err error
		withFileSizeLimit(t, room, func() {
			r := st.Record(noon.Add(24 * time.Hour))
			_, _ = io.WriteString(r, "a first second")
			err = r.Close()
		})
		if after, _, _ := st.Replays(); err == nil || !slices.Equal(after, before) {
			t.Errorf("with room for %d bytes: error %v, and replays from %s to %s", room, err, after[len(after)-1], after[0])
		}
	}
}
