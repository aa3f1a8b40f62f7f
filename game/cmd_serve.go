//go:build !js

package game

type serveCmd struct {
	Listen string `placeholder:"ADDR" help:"Address to listen on."`
	Web    string `placeholder:"DIR" help:"Folder of the browser build."`
}
