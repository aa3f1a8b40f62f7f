//go:build !js

package store_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ringout/game/store"
	"ringout/game/store/storetest"
	"ringout/scenes/settings"
)

// settingsPath gives the test a config folder of its own, on any system.
func settingsPath(t *testing.T) string {
	storetest.Isolate(t)
	dir, err := os.UserConfigDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "ringout", "settings.toml")
}

func saveName(t *testing.T, st *store.Store, name string) {
	t.Helper()
	s := settings.Default()
	s.Name = name
	if err := st.SaveSettings(s); err != nil {
		t.Fatal(err)
	}
}

func TestSettingsSurviveARestart(t *testing.T) {
	settingsPath(t)
	if s, notice := store.Open().LoadSettings(); notice != "" || s.Effects != settings.Default().Effects {
		t.Errorf("a first run gives %+v, %q", s, notice)
	}
	saveName(t, store.Open(), "Пип")
	if s, notice := store.Open().LoadSettings(); notice != "" || s.Name != "Пип" {
		t.Errorf("a second run gives %+v, %q", s, notice)
	}
}

func TestReleasedSettingsOpenWholeAndSurviveASave(t *testing.T) {
	path := settingsPath(t)
	saveName(t, store.Open(), "")
	released, err := os.ReadFile("../../scenes/settings/testdata/version-1.toml")
	if err := errors.Join(err, os.WriteFile(path, released, 0o600)); err != nil {
		t.Fatal(err)
	}
	w := openWindow()
	w.Music = 5
	w.save(t)
	got := openWindow()
	if !got.Equal(&w.Settings) || got.Name != "Zoé" || got.Effects != 70 || len(got.Learnt) != 2 || len(got.Bindings) != 4 {
		t.Errorf("got %+v", got.Settings)
	}
}

func TestSettingsSavedWithAByteOrderMarkAreRead(t *testing.T) {
	path := settingsPath(t)
	saveName(t, store.Open(), "")
	if err := os.WriteFile(path, []byte("\ufeffversion = 1\r\nname = 'Pip'"), 0o600); err != nil {
		t.Fatal(err)
	}
	if s, notice := store.Open().LoadSettings(); notice != "" || s.Name != "Pip" {
		t.Errorf("got %+v, %q", s, notice)
	}
}

func TestUnusableSettingsAreKeptAsideAndNamed(t *testing.T) {
	path := settingsPath(t)
	saveName(t, store.Open(), "")
	files := [][2]string{
		{"settings.damaged-1.toml", "version = 1\nname = 'cut"},
		{"settings.damaged-2.toml", "\x00\xff"},
		{"settings.newer-1.toml", "\ufeffversion = 99\nshake = 'strong'"},
		{"settings.damaged-3.toml", "version = 1\n" + strings.Repeat("#", settings.MaxSize)},
	}
	for _, file := range files {
		if err := os.WriteFile(path, []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
		st := store.Open()
		if _, notice := st.LoadSettings(); !strings.Contains(notice, filepath.Join(filepath.Dir(path), file[0])) {
			t.Errorf("the notice %q does not name %s", notice, file[0])
		}
		saveName(t, st, "new")
	}
	for _, file := range files {
		if kept, err := os.ReadFile(filepath.Join(filepath.Dir(path), file[0])); string(kept) != file[1] {
			t.Errorf("%s holds %q, %v", file[0], kept, err)
		}
	}
}

func TestAskingForTheNameLeavesDamageToBeToldOf(t *testing.T) {
	path := settingsPath(t)
	if saveName(t, store.Open(), "Pip"); store.Open().PlayerName() != "Pip" {
		t.Errorf("the name is %q", store.Open().PlayerName())
	}
	if err := os.WriteFile(path, []byte("name = 'cut"), 0o600); err != nil {
		t.Fatal(err)
	}
	name := store.Open().PlayerName()
	if _, notice := store.Open().LoadSettings(); name != "" || notice == "" {
		t.Errorf("the name is %q, and then the notice %q", name, notice)
	}
}

func TestSettingsThatCannotBeReadAreNotReplaced(t *testing.T) {
	if err := os.MkdirAll(settingsPath(t), 0o755); err != nil {
		t.Fatal(err)
	}
	st := store.Open()
	s, notice := st.LoadSettings()
	if err := st.SaveSettings(s); err == nil || !strings.Contains(notice, "settings.toml") {
		t.Errorf("notice %q, then saving gives %v", notice, err)
	}
}

func TestAKillWhileSavingLeavesWholeSettings(t *testing.T) {
	name := strings.Repeat("n", 50_000)
	if os.Getenv("RINGOUT_SAVE_FOREVER") != "" {
		for {
			saveName(t, store.Open(), name)
			fmt.Println("saved")
		}
	}
	settingsPath(t)
	for range 5 {
		saver := exec.Command(os.Args[0], "-test.run", t.Name(), "-test.timeout", "1m")
		saver.Env = append(os.Environ(), "RINGOUT_SAVE_FOREVER=1")
		out, _ := saver.StdoutPipe()
		if err := saver.Start(); err != nil {
			t.Fatal(err)
		}
		bufio.NewScanner(out).Scan()
		_ = saver.Process.Kill()
		_ = saver.Wait()
		if s, notice := store.Open().LoadSettings(); s.Name != name {
			t.Fatalf("the settings were lost: %s", notice)
		}
	}
}

func TestTheNoticeNamesTheFileTheLineAndTheCause(t *testing.T) {
	path := settingsPath(t)
	saveName(t, store.Open(), "")
	if err := os.WriteFile(path, []byte(`version = "1"`), 0o600); err != nil {
		t.Fatal(err)
	}
	_, notice := store.Open().LoadSettings()
	for _, want := range []string{"settings.damaged-1.toml", "line 1: version must be a number, not text in quotes"} {
		if !strings.Contains(notice, want) {
			t.Errorf("the notice %q lacks %q", notice, want)
		}
	}
}
