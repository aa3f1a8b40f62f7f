//go:build e2e

// Package lan tests that rooms are found on a local network. mDNS is multicast, so that network is
// two namespaces of the test's own, joined by a veth pair and to nothing else.
package lan

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"ringout/game"
	"ringout/game/internal/e2e/rig"
	"ringout/game/store"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/online"
	"ringout/scenes/title"
)

const (
	role    = "RINGOUT_TEST_ROLE"
	timeout = time.Minute
)

// again is this test once more, in a role and an empty network namespace, which ends with it.
func again(ctx context.Context, t *testing.T, as string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, os.Args[0], "-test.run", "^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), role+"="+as, "XDG_CONFIG_HOME="+t.TempDir())
	rig.Isolate(cmd)
	return cmd
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func ip(t *testing.T, commands ...string) {
	t.Helper()
	check(t, rig.IP(commands...))
}

// machine is a game whose frames pass in real time.
type machine struct {
	*hotseat.Couch
	t *testing.T
}

func newMachine(t *testing.T, link, address string) machine {
	t.Setenv("RINGOUT_LAN", "") // this namespace has a network to find
	ip(t, "link set lo up", "address add "+address+"/24 dev "+link, "link set "+link+" up")
	m := machine{hotseat.New(t, func(h *scenes.Host) {
		h.Menu = []title.Entry{online.Entry(game.Network(store.Open()))}
	}), t}
	m.Wait(time.Second)
	return m
}

func (m machine) until(what string, done func() bool) {
	m.t.Helper()
	for deadline := time.Now().Add(timeout); !done(); time.Sleep(time.Second / 60) {
		if m.Frames(1); time.Now().After(deadline) {
			m.t.Fatalf("gave up waiting until %s; the screen says %q", what, m.App.Report().Texts)
		}
	}
}

func (m machine) press(name, screen string) {
	m.t.Helper()
	m.Click(name)
	m.until(screen+" opens", func() bool { return m.App.Screen() == screen })
	m.Wait(time.Second)
}

// usesMDNS reports whether any socket of this namespace has port 5353.
func (m machine) usesMDNS() bool {
	sockets, err := os.ReadFile("/proc/self/net/udp")
	check(m.t, err)
	return strings.Contains(string(sockets), ":14E9 ")
}

func (m machine) untilSilent() {
	m.t.Helper()
	m.until("mDNS stops", func() bool { return !m.usesMDNS() })
}

func TestARoomOnTheNetworkAppearsByItself(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*timeout)
	defer cancel()
	switch os.Getenv(role) {
	case "guest":
		playGuest(ctx, t)
	case "host":
		playHost(t)
	default:
		if out, err := again(ctx, t, "guest").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
}

func playGuest(ctx context.Context, t *testing.T) {
	host := again(ctx, t, "host")
	host.Stdout, host.Stderr = os.Stdout, os.Stderr
	cue, err := host.StdinPipe()
	check(t, err)
	check(t, host.Start())
	ip(t, "link add near type veth peer name far netns "+strconv.Itoa(host.Process.Pid))
	m := newMachine(t, "near", "10.77.0.2")
	m.press("Online", "online")

	listed := func() bool { return m.Says("Your network") }
	fmt.Fprintln(cue, "host") // only now does the link come up
	m.until("the room appears", func() bool { return listed() && m.usesMDNS() })
	for _, control := range m.App.Report().Controls {
		if strings.HasPrefix(string(control.ID), "http://10.77.0.1:") {
			m.press(control.Name, "lobby")
		}
	}
	m.Expect("lobby")
	m.untilSilent()

	m.press("Back", "online")
	m.until("the room appears again", listed)
	fmt.Fprintln(cue, "unlist")
	m.until("a private room is off the list", func() bool { return !listed() })
	m.press("Back", "title")
	m.untilSilent()
	fmt.Fprintln(cue, "end")
	check(t, host.Wait())
}

func playHost(t *testing.T) {
	cues := bufio.NewScanner(os.Stdin)
	cues.Scan()
	m := newMachine(t, "far", "10.77.0.1")
	m.until("the link has a carrier", func() bool {
		link, err := net.InterfaceByName("far")
		return err == nil && link.Flags&net.FlagRunning != 0
	})
	m.press("Online", "online")
	m.press("Host on this network", "lobby")
	cues.Scan()
	m.press("Public room", "members")
	m.Click("Public")
	m.untilSilent()
	cues.Scan()
}
