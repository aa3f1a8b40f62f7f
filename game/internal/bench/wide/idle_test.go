//go:build e2e && linux

package wide_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"ringout/game/internal/e2e/browser"
)

// How long the game is left alone before it is measured, and for how long it is then measured.
const (
	titleSettles = 11 * time.Second
	menuSettles  = 7 * time.Second
	idleSample   = 4 * time.Second
)

// reportIdle waits, and then reports what share of a core a clock counts.
func reportIdle(b *testing.B, name string, settle time.Duration, clock func() time.Duration) {
	time.Sleep(settle)
	began, before := time.Now(), clock()
	time.Sleep(idleSample)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(clock()-before)/float64(time.Since(began)), name+"-%")
}

// BenchmarkIdle leaves the real program alone on one screen after another, and counts its whole
// process with the software renderer. It needs openbox, since only a window manager minimises.
func BenchmarkIdle(b *testing.B) {
	const find = "search --sync --onlyvisible --all --pid %d --name Ringout"
	manager := exec.Command("openbox")
	check(b, manager.Start())
	defer process{cmd: manager}.stop()
	b.Setenv("XDG_CONFIG_HOME", b.TempDir())
	pid := start(b, "ringout").cmd.Process.Pid
	clock := func() time.Duration { return now(int32(^pid<<3 | 2)) } // as clock_getcpuclockid makes it
	id := xdotool(b, find, pid)
	xdotool(b, "windowsize %s 640 360 windowactivate --sync %[1]s", id)

	reportIdle(b, "in-use", time.Second, clock)
	reportIdle(b, "title", titleSettles-idleSample, clock)
	xdotool(b, "key Down sleep 0.3 key Return")
	reportIdle(b, "lobby", menuSettles, clock)
	xdotool(b, "key Escape sleep 0.3 key Up sleep 0.3 key Return sleep 4 key Escape")
	reportIdle(b, "pause", menuSettles, clock)
	xdotool(b, "key Up sleep 0.3 key Return sleep 1")
	other := start(b, "ringout").cmd.Process.Pid
	xdotool(b, find+" windowsize 480 270 windowactivate --sync", other)
	reportIdle(b, "unfocused", menuSettles, clock)
	xdotool(b, "windowminimize %s", id)
	reportIdle(b, "minimised", time.Second, clock)
}

func xdotool(b *testing.B, format string, args ...any) string {
	cmd := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return strings.TrimSpace(string(out))
}

// BenchmarkBrowserIdle does the same to a tab, and counts its process.
func BenchmarkBrowserIdle(b *testing.B) {
	_, url := serve(b, "--web", site(b))
	p := openTab(b, url, browser.Headed)
	browser.Run(p, chromedp.Navigate(url)) // without the trace
	p.Focus()
	p.AwaitScript("cover.hidden")
	browser.Eval[bool](p, `AudioContext = class extends AudioContext {
		constructor(options) { super(options), window.audio = this } }, true`)
	keys := func(codes ...string) {
		for _, code := range codes {
			p.Key(code, true)
			p.Key(code, false)
			time.Sleep(time.Second)
		}
	}
	tab := func() time.Duration { return clock(b, p, tabProcess) }

	reportIdle(b, "in-use", 4*time.Second, tab)
	reportIdle(b, "title", titleSettles-idleSample, tab)
	keys("ArrowDown", "Enter")
	reportIdle(b, "lobby", menuSettles, tab)
	p.Shot("idle-lobby")
	reportIdle(b, "quiet-lobby", time.Minute-menuSettles, tab)
	keys("Escape", "ArrowUp", "Enter", "Escape")
	reportIdle(b, "pause", menuSettles, tab)
	p.Shot("idle-pause")
	p.AwaitScript(`audio.state === "suspended"`)
	keys("ArrowDown")
	p.AwaitScript(`audio.state === "running"`)
	p.Hide(func() { reportIdle(b, "hidden", time.Second, tab) })
	p.AwaitScript(`audio.state === "running"`) // again
}
