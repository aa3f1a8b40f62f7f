//go:build e2e

// Package desktop tests the real program under a display: tick by tick as a guest
// of Ebitengine's vmhost, and in a window of its own through xdotool. It sees the
// game as any tool can, by --trace and by its pixels.
package desktop

import (
	"bufio"
	"bytes"
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"ringout/game/internal/e2e/rig"
	"ringout/render/ui"
	"ringout/scenes/hotseat"
)

// gym is a folder of content with a map where nothing happens by itself.
const gym = "../../../../scenes/hotseat"

// patience is for a machine that is busy with other things.
const patience = 40 * time.Second

var plainBinary string

func TestMain(m *testing.M) {
	var err error
	if plainBinary, err = rig.Binary(); err != nil {
		log.Fatal(err)
	}
	os.Exit(hotseat.Run(m))
}

// process is a running game, and what it has traced so far.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	lines  chan []byte
	errors bytes.Buffer
	now    rig.TraceLine
	events []rig.Event // since they were last forgotten
}

// launch starts the game with its settings in the folder home.
func launch(t *testing.T, binary, home string, env []string, args ...string) *process {
	t.Helper()
	p := &process{t: t, cmd: exec.Command(binary, append(args, "--trace")...), lines: make(chan []byte, 1<<14)}
	p.cmd.Env = slices.Concat(os.Environ(), env, []string{"XDG_CONFIG_HOME=" + home, "XDG_DATA_HOME=" + home})
	p.cmd.Stderr = &p.errors
	out, err := p.cmd.StdoutPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(p.lines)
		for lines := bufio.NewReader(out); ; {
			line, err := lines.ReadBytes('\n')
			if err != nil {
				return
			}
			p.lines <- line
		}
	}()
	t.Cleanup(func() {
		_ = p.cmd.Process.Kill() // it may have quit already
		_ = p.cmd.Wait()
		if t.Failed() {
			t.Logf("the game's standard error: %s", &p.errors)
		}
	})
	return p
}

// read takes in the next frame.
func (p *process) read() {
	p.t.Helper()
	select {
	case line := <-p.lines:
		p.now = rig.TraceLine{}
		if err := json.Unmarshal(line, &p.now); err != nil {
			p.t.Fatalf("the trace ended or broke: %v", err)
		}
		p.events = append(p.events, p.now.View.Events...)
	case <-time.After(patience):
		p.t.Fatal("the game has stopped tracing")
	}
}

// did counts a player's events of a type.
func (p *process) did(player int, what string) (n int) {
	for _, e := range p.events {
		if e.Type == what && e.Player == player {
			n++
		}
	}
	return n
}

func (p *process) me() rig.Brawler { return p.now.View.Brawlers[0] }

func (p *process) expect(screen string) {
	p.t.Helper()
	if p.now.Screen != screen {
		p.t.Fatalf("on the %s screen, want %s; it says %q", p.now.Screen, screen, p.now.Texts)
	}
}

func (p *process) control(name string) ui.Placed {
	p.t.Helper()
	control, found := p.now.Find(name)
	if !found {
		p.t.Fatalf("no %q on the %s screen", name, p.now.Screen)
	}
	return control
}
