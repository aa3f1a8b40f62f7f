//go:build e2e && linux

package wide_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// program builds a package, the first time that it is asked for.
func program(b *testing.B, pkg string) string {
	path := filepath.Join(scratch, filepath.Base(pkg)+".bin")
	if _, err := os.Stat(path); err != nil {
		build(b, path, pkg)
	}
	return path
}

func build(b *testing.B, path, pkg string, env ...string) {
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", path, pkg)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	check(b, cmd.Run())
}

func spent(cmd *exec.Cmd) time.Duration {
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// run runs a command of the game to its end.
func run(b *testing.B, args ...string) time.Duration {
	cmd := exec.Command(program(b, "ringout"), args...)
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", args, err, out)
	}
	return spent(cmd)
}

// process is a program that runs until it is stopped.
type process struct {
	b     *testing.B
	cmd   *exec.Cmd
	lines *bufio.Reader
}

func start(b *testing.B, pkg string, args ...string) process {
	cmd := exec.Command(program(b, pkg), args...)
	out, err := cmd.StdoutPipe()
	check(b, err)
	cmd.Stderr = cmd.Stdout
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // no server outlives an interrupted run
	check(b, cmd.Start())
	p := process{b, cmd, bufio.NewReader(out)}
	b.Cleanup(func() { p.stop() })
	return p
}

// await gives the next line that starts with a prefix.
func (p process) await(prefix string) string {
	var last string
	for {
		line, err := p.lines.ReadString('\n')
		if err != nil {
			p.b.Fatalf("%v ended with %q", p.cmd.Args, last)
		}
		if last = strings.TrimSpace(line); strings.HasPrefix(last, prefix) {
			return last
		}
	}
}

func (p process) stop() time.Duration {
	_ = p.cmd.Process.Kill() // it may have been stopped before
	_ = p.cmd.Wait()
	return spent(p.cmd)
}

// untilShown stops a window as its third frame starts, by when the first is on the screen.
func (p process) untilShown() time.Duration {
	for range 3 {
		p.await(`{"screen"`)
	}
	return p.stop()
}

func serve(b *testing.B, args ...string) (server process, url string) {
	server = start(b, "ringout", append([]string{"serve", "--listen", "127.0.0.1:0", "--brotli", "0"}, args...)...)
	return server, server.await("http")
}

// host opens a room whose match starts when one guest has come.
func host(b *testing.B, url string, m match) (room process, link string) {
	m.seats -= 2
	room = start(b, "ringout", append([]string{"host", url, "--headless", "--players", "2"}, m.flags()...)...)
	return room, room.await(url)
}

// BenchmarkCommands times whole processes. A minute is 3,600 ticks of bots.
func BenchmarkCommands(b *testing.B) {
	eachMatch(b, func(b *testing.B, m match) {
		t, file := tally{}, filepath.Join(scratch, "match.replay")
		sim := func(args ...string) time.Duration {
			return run(b, append(append(args, m.flags()...), "--seconds", "60")...)
		}
		for b.Loop() {
			if filepath.IsAbs(m.arena) {
				t["check"] += run(b, "check", m.arena)
			} else {
				t["check"] += run(b, "check")
			}
			t["start"] += sim("sim", "--ticks", "1")
			t["minute"] += sim("sim", "--ticks", "3600")
			t["recorded"] += sim("sim", "--ticks", "3600", "--record", file)
			t["verify"] += run(b, "replay", "--verify", file)
			t["balance-6"] += sim("balance", "--matches", "6")

			server, url := serve(b)
			room, link := host(b, url, m)
			guest := start(b, "ringout", "join", link, "--headless")
			guest.await("playing")
			t["join"] += guest.stop()
			room.stop()
			t["serve-room"] += server.stop()
		}
		t.report(b)
	})
}

const emptyProgram = "ringout/game/internal/bench/wide/empty"

// BenchmarkLaunch times a new process up to its first picture, the software renderer included.
func BenchmarkLaunch(b *testing.B) {
	b.Run("title", func(b *testing.B) {
		t := tally{}
		for b.Loop() {
			t["empty"] += start(b, emptyProgram).untilShown()
			t["game"] += start(b, "ringout", "--trace").untilShown()
		}
		t.report(b)
		b.ReportMetric(float64(t["game"])/float64(t["empty"]), "x-empty")
	})
	eachMatch(b, func(b *testing.B, m match) {
		t := tally{}
		m.seats--
		for b.Loop() {
			args := append([]string{"play", "--trace", "--players", "1"}, m.flags()...)
			t["play"] += start(b, "ringout", args...).untilShown()
		}
		t.report(b)
	})
}
