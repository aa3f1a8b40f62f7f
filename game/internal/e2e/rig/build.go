//go:build e2e

// Package rig is what the tests of the real program share: its builds, and its
// trace as they read it. It starts no game, and knows no browser or display.
package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// No game under test, in this process or started by it, may reach the machine's real network: the
// Online screen would ask it for rooms by multicast. A test that needs one makes a network namespace.
func init() {
	if err := os.Setenv("RINGOUT_LAN", "127.0.0.1"); err != nil {
		panic(err)
	}
}

// Builds go to dist/e2e and stay there. Go links again only what has changed, so
// the packages of one run share one build.
var (
	// Binary gives the game, as players run it.
	Binary = build("ringout", func(to string) []string { return goBuild(to, "") })
	// Guest gives the game as a guest of Ebitengine's vmhost.
	Guest = build("guest", func(to string) []string { return goBuild(to, "ebitenginevmguest") })
	// Agent gives the manual's example agent.
	Agent = build("agent", func(to string) []string {
		return []string{"go", "build", "-buildvcs=false", "-o", to, "./docs/agent"}
	})
	// Web gives the folder that `make web` writes.
	Web = build("web", func(to string) []string { return []string{"make", "web", "WEB=" + to} })
)

func goBuild(to, tags string) []string {
	return []string{"go", "build", "-buildvcs=false", "-tags", tags, "-o", to, "."}
}

// Root is the checkout.
func Root() (string, error) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", fmt.Errorf("finding the module: %w", err)
	}
	return strings.TrimSpace(string(module)), nil
}

// Package is the file that `make dist-check` has built, by the ending of its name.
func Package(ending string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	sums, err := os.ReadFile(filepath.Join(root, "dist", "check", "SHA256SUMS"))
	if err != nil {
		return "", err
	}
	for name := range strings.FieldsSeq(string(sums)) {
		if strings.HasSuffix(name, ending) {
			return filepath.Join(root, "dist", "check", name), nil
		}
	}
	return "", fmt.Errorf("make dist-check has built no *%s", ending)
}

func build(name string, command func(to string) []string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		root, err := Root()
		if err != nil {
			return "", err
		}
		to := filepath.Join(root, "dist", "e2e", name)
		args := command(to)
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = root
		if out, err := cmd.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%s: %w\n%s", cmd, err, out)
		}
		return to, nil
	})
}
