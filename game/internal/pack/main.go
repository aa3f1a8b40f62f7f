// Command pack builds the release packages, each with the licences of all that it
// contains, and their checksums. `make dist` runs it.
//
// It is a module of its own, so that the libraries of the package formats are
// no part of the game's build. It imports nothing of the game.
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

// summary describes the game in one line, wherever a package has room for one.
const summary = "Shoot, parry and dash your friends off arenas that fall apart"

type flags struct {
	Root       string    `required:"" help:"The game's checkout. The other paths start from it."`
	Out        string    `default:"dist" help:"Folder for the packages."`
	Web        string    `default:"dist/web" help:"The browser build, made by make web."`
	Version    version   `required:"" help:"What the packages are named after, and --version prints."`
	Date       time.Time `required:"" help:"When that version was committed."`
	Maintainer string    `required:"" help:"The Debian package's, as NAME <ADDRESS>."`
	Server     string    `help:"The server that the Online screen suggests."`
	Targets    []string  `arg:"" help:"Each is OS/ARCH; js/wasm packs the browser build."`
}

// artifact is one file of a release.
type artifact struct {
	name string
	data []byte
}

func main() {
	log.SetFlags(0)
	var f flags
	kong.Parse(&f)
	if err := f.run(); err != nil {
		log.Fatalf("pack: %v", err)
	}
}

func (f *flags) run() error {
	if err := os.Chdir(f.Root); err != nil {
		return err
	}
	if err := os.MkdirAll(f.Out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, name := range f.Targets {
		goos, arch, _ := strings.Cut(name, "/")
		artifacts, err := f.pack(target{goos, arch})
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, a := range artifacts {
			path := filepath.Join(f.Out, a.name)
			if err := os.WriteFile(path, a.data, 0o644); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(a.data), a.name)
			log.Printf("%s, %.1f MB", path, float64(len(a.data))/1e6)
		}
	}
	return os.WriteFile(filepath.Join(f.Out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func (f *flags) pack(t target) ([]artifact, error) {
	switch t.os {
	case "js":
		return f.packWeb(t)
	case "windows":
		return f.packWindows(t)
	case "darwin":
		return f.packMacOS(t)
	case "linux":
		return f.packLinux(t)
	}
	return nil, fmt.Errorf("there is no package for %s", t.os)
}

// packWeb has no folder around the page: itch.io wants index.html at the top of the archive.
func (f *flags) packWeb(t target) ([]artifact, error) {
	notices, err := licences(t)
	if err != nil {
		return nil, err
	}
	site := tree{licencesFile: file(notices)}
	if err := site.read(".", f.Web); err != nil {
		return nil, err
	}
	archive, err := site.zip(fmt.Sprintf("ringout-%s-web", f.Version), f.Date)
	return []artifact{archive}, err
}

// manual is what every desktop package holds beside its program.
func manual(t target) (tree, error) {
	notices, err := licences(t)
	if err != nil {
		return nil, err
	}
	files := tree{licencesFile: file(notices)}
	for _, name := range []string{"README.md", "CHANGELOG.md", "docs"} {
		if err := files.read(name, name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// folder names a desktop archive, and the one folder in it.
func (f *flags) folder(system string, t target) string {
	return fmt.Sprintf("ringout-%s-%s-%s", f.Version, system, t.arch)
}
