//go:build !js

package input

import "github.com/hajimehoshi/ebiten/v2"

func focused() bool                 { return ebiten.IsFocused() }
func captured() bool                { return ebiten.CursorMode() == ebiten.CursorModeCaptured }
func mayCapture(*Snapshot) bool     { return true }
func correct(*Snapshot)             {}
func handheld() bool                { return false }
func notches(wheel float64) float64 { return wheel }

func keyNames() map[Control]string {
	names := map[Control]string{}
	for k, c := range keys {
		names[c] = ebiten.KeyName(ebiten.Key(k))
	}
	return names
}
