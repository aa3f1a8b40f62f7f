//go:build !js

package agent_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"ringout/assets/frozen"
	"ringout/game/agent"
	"ringout/sim"
	"ringout/sim/session"
)

// TestMain lets the test binary stand in for an agent.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "as-agent" {
		os.Exit(m.Run())
	}
	lines, argument := bufio.NewScanner(os.Stdin), os.Args[len(os.Args)-1]
	switch os.Args[2] {
	case "echo": // aims by the tick and the seat that it was told
		for lines.Scan() {
			var line struct{ Tick, You int }
			if json.Unmarshal(lines.Bytes(), &line) == nil {
				fmt.Printf("aim=%d\n", 45*(line.Tick%2)+90*line.You)
			}
		}
	case "say":
		_, _ = io.WriteString(os.Stdout, strings.ReplaceAll(argument, "|", "\r\n"))
	case "deaf":
		for {
			fmt.Println("right")
		}
	case "hang": // answers once, and then outstays its input
		_ = os.WriteFile(argument, []byte(strconv.Itoa(os.Getpid())), 0o600)
		fmt.Println("left")
		time.Sleep(time.Minute)
	}
}

func self(arguments string) string { return fmt.Sprintf("'%s' as-agent %s", os.Args[0], arguments) }

func start(t *testing.T, timeout agent.Timeout, commands ...string) *session.Local {
	t.Helper()
	content, err := frozen.Library().Content("skyline")
	if err != nil {
		t.Fatal(err)
	}
	setup := sim.Setup{Mode: sim.DefaultMode, Length: 20 * sim.TickRate}
	for range commands {
		setup.Seats = append(setup.Seats, sim.Seat{Character: sim.DefaultCharacter})
	}
	run := func(stage *sim.Stage) (session.Agents, error) { return agent.Start(commands, stage, timeout) }
	match, err := session.NewLocal(content, setup, session.Options{Agents: run})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(match.Close)
	return match
}

func playOut(match *session.Local) {
	for match.World().Phase != sim.Over && match.Status().Err == nil {
		match.Advance(nil)
	}
}

func TestEachAgentIsToldItsSeatAndTheTickBefore(t *testing.T) {
	match := start(t, agent.Lockstep, self("echo"), self("echo"))
	for before := range 6 {
		match.Advance(nil)
		for seat, in := range match.Inputs() {
			if want := (before%2 + 2*seat) << 13; int(in.Aim) != want {
				t.Fatalf("after tick %d, seat %d aims at %d, want %d", before, seat, in.Aim, want)
			}
		}
	}
}

func TestAnEmptyLineHoldsNothingAndKeepsTheAim(t *testing.T) {
	match := start(t, agent.Lockstep, self("say '\ufeffRight jump aim=90.0||'"))
	for _, want := range []sim.Input{{Aim: 1 << 14, Buttons: sim.Jump, Move: sim.FullMove}, {Aim: 1 << 14}} {
		if match.Advance(nil); match.Inputs()[0] != want {
			t.Errorf("it holds %+v, want %+v", match.Inputs()[0], want)
		}
	}
}

func TestAFailingAgentStopsTheMatchAndIsNamed(t *testing.T) {
	for said, want := range map[string]string{
		"left|":      "tick 2: it exited",
		"left|fly|":  `tick 2: unknown word "fly"`,
		"left|aim=|": "tick 2: \"aim=\" needs a number",
		"left|" + strings.Repeat("x", agent.MaxLine+2): "tick 2: its line is longer than 4096 bytes",
	} {
		match := start(t, agent.Lockstep, self("echo"), self("say "+said))
		for range 3 {
			match.Advance(nil)
		}
		got := fmt.Sprint(match.Status().Err)
		if !strings.HasPrefix(got, "agent 1 (") || !strings.Contains(got, want) || match.World().Tick != 1 {
			t.Errorf("on tick %d: %.300s, want %s", match.World().Tick, got, want)
		}
	}
}

func TestAnAgentThatNeverReadsDoesNotBlockTheMatch(t *testing.T) {
	match := start(t, agent.Lockstep, self("deaf"))
	playOut(match)
	if err := match.Status().Err; err != nil {
		t.Error(err)
	}
}

func TestASlowAgentKeepsItsLastAnswerAndIsEndedWithTheMatch(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	match := start(t, agent.RealTime, self("hang '"+pidFile+"'"))
	for match.Inputs()[0].Move == 0 && match.Advance(nil) {
		time.Sleep(50 * time.Millisecond) // a tick of waiting for it to start
	}
	playOut(match)
	if in, err := match.Inputs()[0], match.Status().Err; in.Move != -sim.FullMove || err != nil {
		t.Errorf("at the end it holds %+v: %v", in, err)
	}
	match.Advance(nil)
	text, _ := os.ReadFile(pidFile)
	pid, err := strconv.Atoi(string(text))
	if err != nil {
		t.Fatal(err)
	}
	if process, err := os.FindProcess(pid); err == nil && process.Signal(syscall.Signal(0)) == nil {
		t.Errorf("process %d is still there", pid)
	}
}
