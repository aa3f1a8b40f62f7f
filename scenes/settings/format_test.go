package settings_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"ringout/input"
	"ringout/scenes/savefile/savefiletest"
	"ringout/scenes/settings"
)

// stored is what the newest file in testdata says.
var stored = settings.Settings{
	Name: "Zoé", Fullscreen: true, Camera: settings.SharedCamera,
	Effects: 70, Shake: 50, Flashes: 25, Learnt: []string{"jump", "dash"},
	Access: settings.Access{
		TextSize: 130, Dim: 40, Speed: 85, AimHelp: 150, MoveDeadZone: 10, AimDeadZone: 45, ToggleCharge: true,
	},
	Bindings: input.Bindings{
		{Scheme: input.MouseScheme, Action: input.Dash}:                                   {input.MouseRight},
		{Scheme: input.MouseScheme, Action: input.Next}:                                   {"E", input.WheelDown},
		{Scheme: input.MouseScheme, Action: input.Previous}:                               {},
		{Scheme: input.RawScheme("03000000790000000600000010010000"), Action: input.Fire}: {"Axis5+", "Button8"},
	},
}

func fileOfVersion(t testing.TB, version int) string {
	data, err := os.ReadFile(fmt.Sprintf("testdata/version-%d.toml", version))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r", "")
}

func wantStored(t *testing.T, what, text string) {
	t.Helper()
	if got, err := settings.Parse([]byte(text)); err != nil || !reflect.DeepEqual(got, stored) {
		t.Errorf("%s: got %+v, %v\nwant %+v", what, got, err, stored)
	}
}

func TestEveryVersionIsStillRead(t *testing.T) {
	wantStored(t, "the newest", fileOfVersion(t, settings.Version))
	first := stored
	first.Access = settings.DefaultAccess()
	if got, err := settings.Parse([]byte(fileOfVersion(t, 1))); err != nil || !reflect.DeepEqual(got, first) {
		t.Errorf("version 1: got %+v, %v\nwant %+v", got, err, first)
	}
}

func TestEncodeWritesTheNewestVersion(t *testing.T) {
	if got, err := stored.Encode(); err != nil || string(got) != fileOfVersion(t, settings.Version) {
		t.Errorf("got %v:\n%s", err, got)
	}
}

func TestAnEditedFileReadsTheSame(t *testing.T) {
	clean := fileOfVersion(t, settings.Version)
	wantStored(t, "CRLF", strings.ReplaceAll(clean, "\n", "\r\n\r\n"))
	wantStored(t, "the largest", clean+strings.Repeat("#", settings.MaxSize-len(clean)))
	wantStored(t, "floats", strings.NewReplacer("= 70", "= 70.0", "= 2\n", "= 2.0\n").Replace(clean))
	recased := strings.NewReplacer("MouseRight", "mouseright", "dash =", "Dash =", "shake", "Shake", "_and_", "_AND_")
	wantStored(t, "letter case", recased.Replace(clean))
	if got, err := settings.Parse([]byte("version = 1")); err != nil || !reflect.DeepEqual(got, settings.Default()) {
		t.Errorf("a bare file gives %+v, %v", got, err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, message := range map[string]string{
		"":                             `lacks the line "version = 2"`,
		"version = 1\nname = 'cut sho": "line 2",
		"version = 1\n\nvolume = 3":    `line 3: unknown setting "volume"`,
		"version = 1\nvsync = 'maybe'": "line 2",
		"version = 1\nshake = 101":     "shake is 101",
		"version = 2\nspeed = 50":      "speed is 50, not a whole number from 70 to 100",
		"version = 1\nshake = 0.5":     "shake is 0.5",
		"version = 1\nflashes = nan":   "flashes is NaN",

		"version = 1\nbindings.arrow_keys.up = ['A', 'B', 'C', 'D']": "the most is 3",
		"version = 1\nbindings.pad.fly = []":                         `bindings.pad.fly: unknown action "fly"`,
		"version = 1\nbindings.pad.jump = ['Spaec']":                 `unknown key or button "Spaec"`,
		"version = 1\nbindings.pad.jump = ['Space']":                 `this device has no "Space"`,
		"version = 1\nbindings.wheel.jump = ['PadStart']":            `unknown device "wheel"`,
	} {
		_, err := settings.Parse([]byte(text))
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%.50q: got %v, want %q", text, err, message)
		}
	}
}

func FuzzParse(f *testing.F) {
	savefiletest.Fuzz(f, settings.Parse, (*settings.Settings).Encode, fileOfVersion(f, settings.Version),
		"version = 1\nname = \"a\\u0000'\\n\"\nbindings.'pad_\"'.up = []",
		"version = 1\nx = "+strings.Repeat("[", 5000))
}

func TestEachCameraIsRemembered(t *testing.T) {
	for _, camera := range []settings.Camera{settings.AutomaticCamera, settings.SharedCamera, settings.SplitCamera} {
		chosen := settings.Default()
		chosen.Camera = camera
		data, err := chosen.Encode()
		if got, failed := settings.Parse(data); err != nil || failed != nil || got.Camera != camera {
			t.Errorf("camera %d comes back as %d: %v, %v", camera, got.Camera, err, failed)
		}
	}
}
