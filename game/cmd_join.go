//go:build !js

package game

type joinCmd struct {
	Link     string `arg:"" help:"Link to the room."`
	Name     string `help:"Name shown to the others."`
	Headless bool   `help:"Open no window: a bot plays the seat."`
}
