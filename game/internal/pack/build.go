package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

type target struct{ os, arch string }

// goTool runs the go command for the target, and gives what it prints.
func (t target) goTool(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	return cmd.Output()
}

// build compiles the game, with any further flags for the linker.
func (f *flags) build(t target, linkerFlags string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "ringout-pack")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	out := filepath.Join(scratch, "program")
	link := fmt.Sprintf("-s -w -X ringout/game.release=%s -X ringout/game.defaultServer=%s %s",
		f.Version, f.Server, linkerFlags)
	if _, err := t.goTool("build", "-trimpath", "-ldflags", link, "-o", out, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}
