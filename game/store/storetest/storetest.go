// Package storetest keeps tests away from the settings and replays of whoever runs them.
package storetest

import "testing"

// Isolate gives a test an empty config folder of its own, on any system.
func Isolate(t testing.TB) {
	t.Helper()
	home := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData", "USERPROFILE"} {
		t.Setenv(variable, home)
	}
}
