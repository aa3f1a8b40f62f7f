//go:build !js

package game

type hostCmd struct {
	URL string `arg:"" help:"Address of the server."`
	MatchFlags
	Name     string `help:"Name shown to the others."`
	Headless bool   `help:"Open no window: a bot plays the seat."`
}
