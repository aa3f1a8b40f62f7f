//go:build e2e && dist

package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ringout/game/internal/e2e/rig"
)

// `make dist-check` builds the packages and runs these. Each game runs outside the checkout.

func must(t *testing.T) func(string, error) string {
	return func(value string, err error) string {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func asRoot(t *testing.T, command ...string) {
	t.Helper()
	if os.Geteuid() != 0 {
		command = slices.Insert(command, 0, "sudo")
	}
	tool(t, command[0], command[1:]...)
}

// openSmall starts a program in a window that software draws quickly.
func openSmall(t *testing.T, home, program string, args ...string) *window {
	w := &window{process: launch(t, program, home, nil, args...)}
	w.read()
	w.id = w.xdotool("search --sync --onlyvisible --all --pid %d --name Ringout", w.cmd.Process.Pid)
	w.xdotool("windowsize %s 640 360 windowfocus %[1]s", w.id)
	return w
}

// shot keeps the window's picture in the folder that RINGOUT_SHOTS names, if it names one.
func (w *window) shot(name string) {
	if dir := os.Getenv("RINGOUT_SHOTS"); dir != "" {
		for range len(w.lines) + 40 { // a frame is traced before it is drawn, and a screen fades in
			w.read()
		}
		tool(w.t, "import", "-window", w.id, filepath.Join(dir, w.t.Name()+"-"+name+".png"))
	}
}

// playParty plays a short one to its results, and gives its replay, which it has verified.
func playParty(t *testing.T, program string) (replay string) {
	home := t.TempDir()
	t.Chdir(home)
	w := openSmall(t, home, program, strings.Fields("play --mode party --bots 1 --rounds 2 --seconds 3 --seed 1")...)
	w.until("the fight", func() bool { return w.now.View.Tick > 10 && w.now.Focused })
	w.xdotool("key space")
	w.until("a jump", func() bool { return w.did(0, "jump") > 0 })
	w.shot("fight")
	for w.now.Screen != "results" {
		w.reach("match")
		w.xdotool("keydown a") // off the edge, for a short round
		w.until("the round's end", func() bool { return w.now.Screen == "standings" || w.now.Screen == "results" })
		w.xdotool("keyup a")
	}
	w.until("the party's results", func() bool { return strings.Contains(strings.Join(w.now.Texts, " "), "First to 2") })
	w.until("their buttons", func() bool { return len(w.now.Controls) > 0 })
	w.shot("results")
	if err := w.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	w.awaitExit()

	replays, _ := filepath.Glob(filepath.Join(home, "ringout", "replays", "*.ringout"))
	if len(replays) != 1 {
		t.Fatalf("the party left the replays %q", replays)
	}
	summary := tool(t, program, "replay", "--verify", replays[0])
	if rounds := strings.Count(summary, `"map":`); rounds < 2 || !strings.Contains(summary, `"over":true`) {
		t.Errorf("the replay verifies as %s", summary)
	}
	return replays[0]
}

func TestPackagedDebPlaysAPartyAndOpensItsReplay(t *testing.T) {
	const program, entry, mimeType = "/usr/games/ringout", "ringout.desktop", "application/x-ringout-replay"
	if exec.Command("dpkg", "--status", "ringout").Run() == nil {
		t.Fatal("ringout is installed already, and this test would remove it")
	}
	deb := must(t)(rig.Package(runtime.GOARCH + ".deb"))
	t.Cleanup(func() {
		asRoot(t, "dpkg", "--purge", "ringout")
		if left, _ := filepath.Glob("/usr/share/*/ringout*"); len(left) > 0 {
			t.Errorf("removing it leaves %q", left)
		}
	})
	asRoot(t, "dpkg", "--install", deb)

	replay := filepath.Join(t.TempDir(), "my best party.ringout")
	if err := os.Rename(playParty(t, program), replay); err != nil {
		t.Fatal(err)
	}
	// GIO is how GNOME's and Xfce's file managers choose a program.
	if info := tool(t, "gio", "info", "--attributes=standard::content-type", replay); !strings.Contains(info, mimeType) {
		t.Errorf("a file manager sees %s", info)
	}
	if handlers := tool(t, "gio", "mime", mimeType); !strings.Contains(handlers, entry) {
		t.Errorf("a file manager offers %s", handlers)
	}
	command := strings.Fields(strings.TrimPrefix(tool(t, "grep", "^Exec=", "/usr/share/applications/"+entry), "Exec="))
	command[slices.Index(command, "%f")] = replay
	w := openSmall(t, t.TempDir(), command[0], command[1:]...)
	w.reach("replay")
	w.shot("replay")
}

func TestPackagedArchivePlaysAParty(t *testing.T) {
	dir := t.TempDir()
	tool(t, "tar", "-xf", must(t)(rig.Package("linux-"+runtime.GOARCH+".tar.gz")), "-C", dir, "--strip-components=1")
	playParty(t, filepath.Join(dir, "ringout"))
}

func TestPackagedByGoInstallPlaysAParty(t *testing.T) {
	clone, bin := t.TempDir(), t.TempDir()
	tool(t, "git", "clone", "--quiet", must(t)(rig.Root()), clone)
	t.Setenv("GOBIN", bin)
	tool(t, "go", "-C", clone, "install", ".")
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	playParty(t, filepath.Join(bin, "ringout"))
}
