//go:build !js

package store_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"ringout/game/store"
	"ringout/game/store/storetest"
)

func replayStore(t *testing.T) *store.Store {
	storetest.Isolate(t)
	return store.Open()
}

var noon = time.Date(2030, 5, 6, 12, 0, 0, 0, time.UTC)

func record(t *testing.T, st *store.Store, at time.Time, writes ...string) {
	t.Helper()
	r := st.Record(at)
	for _, data := range writes {
		if _, err := io.WriteString(r, data); err != nil {
			t.Fatal(err)
		}
	}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
}

func wantReplay(t *testing.T, st *store.Store, name, want string) {
	t.Helper()
	file, err := st.OpenReplay(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if got, _ := io.ReadAll(file); string(got) != want {
		t.Errorf("%s holds %q, want %q", name, got, want)
	}
}

func TestRecordingsRotateAndKeptOnesStay(t *testing.T) {
	const first = "2030-05-06_120000.ringout"
	st := replayStore(t)
	record(t, st, noon, "the ", "first")
	if err := st.KeepReplay(first); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(st.ReplayFolder(), "1 great match.ringout"), []byte("renamed"), 0o644); err != nil {
		t.Fatal(err)
	}
	for minute := range store.MaxRecordings + 5 {
		record(t, st, noon.Add(time.Duration(1+minute)*time.Minute), "later")
	}
	record(t, st, noon.Add(time.Hour)) // left before anything was written

	names, kept, err := st.Replays()
	if err != nil || len(names) != store.MaxRecordings+2 {
		t.Fatalf("%d replays, error %v", len(names), err)
	}
	if names[0] != "2030-05-06_125500.ringout" || names[store.MaxRecordings-1] != "2030-05-06_120600.ringout" || kept[names[0]] || !kept[first] {
		t.Errorf("replays = %q, kept = %v", names, kept)
	}
	wantReplay(t, st, first, "the first")
	wantReplay(t, st, "1 great match.ringout", "renamed")

	if err := st.DeleteReplay(first); err != nil {
		t.Fatal(err)
	}
	if names, _, _ = st.Replays(); slices.Contains(names, first) {
		t.Error("a deleted replay is still listed")
	}
}

func TestMatchesOfOneSecondNeverShareAFile(t *testing.T) {
	st := replayStore(t)
	record(t, st, noon, "one")
	if err := st.KeepReplay("2030-05-06_120000.ringout"); err != nil {
		t.Fatal(err)
	}
	record(t, st, noon, "two")
	record(t, st, noon, "three")
	names, _, _ := st.Replays()
	for i, want := range []string{"three", "two", "one"} {
		wantReplay(t, st, names[i], want)
	}
}

func TestARecordingThatCannotBeStoredSaysSo(t *testing.T) {
	st := replayStore(t)
	if err := errors.Join(os.MkdirAll(filepath.Dir(st.ReplayFolder()), 0o755), os.WriteFile(st.ReplayFolder(), nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	r := st.Record(noon)
	for range 1000 { // more than wait in the background, so a writer that blocked would hang
		_, _ = r.Write([]byte("lost"))
	}
	if r.Close() == nil {
		t.Error("no error")
	}
}
