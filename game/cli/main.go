//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"ringout/assets"
	"ringout/game"
	"ringout/sim/replay"
)

// commands is the command line. Each command has a file, with its flags and a
// method Run(*Console) error.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Title   titleCmd   `cmd:"" default:"withargs" hidden:"" help:"Open the game at its title screen."`
	Open    openCmd    `cmd:"" hidden:"" help:"Open the game on a replay."`
	Play    playCmd    `cmd:"" help:"Open straight into a match."`
	Sim     simCmd     `cmd:"" help:"Run a match with no window, as fast as it goes."`
	Replay  replayCmd  `cmd:"" help:"Watch, verify or trace a replay."`
	Check   checkCmd   `cmd:"" help:"Check content folders, packs and maps."`
	Edit    editCmd    `cmd:"" help:"Open the map editor."`
	Mod     modCmd     `cmd:"" help:"Start a content folder with a starter map, and print its path."`
	Pack    packCmd    `cmd:"" help:"Check a content folder, and write it as one zip."`
	Balance balanceCmd `cmd:"" help:"Play many bot matches and report who wins."`
	Serve   serveCmd   `cmd:"" help:"Host online rooms and the browser build."`
	Host    hostCmd    `cmd:"" help:"Open a room on a server, and print its link."`
	Join    joinCmd    `cmd:"" help:"Join a room by its link."`
}

// Console is where a command prints: results to Out, progress and errors to Err.
type Console struct{ Out, Err io.Writer }

// The exit statuses, beside 0.
const (
	exitFailed    = 1 // bad input, or a failed check
	exitWrongCall = 2
)

// Main runs the program's command line, and exits.
func Main() { os.Exit(Run(os.Args[1:], &Console{os.Stdout, os.Stderr})) }

// Run runs a command line and gives its exit status.
func Run(args []string, console *Console) int {
	answered := false // by --help or --version
	parser := kong.Must(new(commands),
		kong.Name("ringout"),
		kong.Description("A platform brawler-shooter. With no command, it opens at its title screen."),
		kong.Vars{"version": game.Version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.KindMapper(reflect.Int, decimal),
		kong.KindMapper(reflect.Int32, decimal),
		kong.KindMapper(reflect.Uint64, decimal),
		kong.Writers(console.Out, console.Err),
		kong.Exit(func(int) { answered = true }),
	)
	if len(args) > 0 && strings.EqualFold(filepath.Ext(args[0]), replay.Extension) {
		args = append([]string{"open"}, args...)
	}
	call, err := parser.Parse(args)
	switch {
	case answered:
		return 0
	case err != nil:
		err = wrongCall(err, parser, args)
	default:
		err = call.Run(console)
	}
	if err == nil {
		return 0
	}
	console.Say("ringout: %v", err)
	if _, ok := errors.AsType[usageError](err); ok {
		return exitWrongCall
	}
	return exitFailed
}

// decimal reads whole numbers as people pad them: to kong, 010 is eight.
var decimal = kong.MapperFunc(func(ctx *kong.DecodeContext, into reflect.Value) error {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return err
	}
	if text := token.String(); into.CanUint() {
		var n uint64
		n, err = strconv.ParseUint(text, 10, into.Type().Bits())
		into.SetUint(n)
	} else {
		var n int64
		n, err = strconv.ParseInt(text, 10, into.Type().Bits())
		into.SetInt(n)
	}
	if err != nil {
		return fmt.Errorf("expected a whole number in range, not %q", token)
	}
	return nil
})

// wrongCall adds the known commands to an error, if the call had none of them.
func wrongCall(err error, parser *kong.Kong, args []string) error {
	var known []string
	for _, command := range parser.Model.Leaves(true) {
		if command.Name == args[0] {
			return usagef("%v; see ringout %s --help", err, command.Name)
		}
		known = append(known, command.Name)
	}
	return usagef("%v; commands: %s", err, strings.Join(known, ", "))
}

// Say prints one line to Err. Control characters are spelt out, so that a name
// from a file can neither break the line nor drive the terminal.
func (c *Console) Say(format string, args ...any) {
	var line strings.Builder
	for _, r := range fmt.Sprintf(format, args...) {
		if unicode.IsControl(r) {
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			line.WriteRune(r)
		}
	}
	fmt.Fprintln(c.Err, line.String())
}

// load gives the content of a command that opens no window, and prints its warnings.
func (f assetsFlag) load(console *Console) (*assets.Library, error) {
	lib, err := assets.Load(f.Assets...)
	if err == nil && len(lib.Warnings) > 0 {
		console.Say("%v", lib.Warnings)
	}
	return lib, err
}
