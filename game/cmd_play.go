//go:build !js

package game

type titleCmd struct {
	Assets []string `placeholder:"DIR" sep:"none" help:"Folder of content to lay over the built-in one."`
}

type playCmd struct {
	MatchFlags
	Split bool `help:"Give each player a pane of their own."`
}
