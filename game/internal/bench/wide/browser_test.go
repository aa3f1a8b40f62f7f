//go:build e2e && linux

package wide_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"ringout/game/internal/e2e/browser"
	"ringout/game/web"
)

// Chromium's clocks for a tab. Neither counts the process that stands in for the graphics card.
const (
	tabProcess = "ProcessTime" // with the threads that compile
	tabThread  = "ThreadTime"  // on which the game runs
)

// openTab starts a browser and its clocks. A first visit to the site gives the tab the process that it will keep.
func openTab(b *testing.B, url string, flags ...chromedp.ExecAllocatorOption) *browser.Page {
	p := browser.Open(b, browser.Small, flags...)
	browser.Run(p, chromedp.Navigate(url+"icon.svg"))
	_, err := chromedp.Call(p.Context, performance.Enable, performance.EnableParams{})
	check(b, err)
	return p
}

func clock(b *testing.B, p *browser.Page, name string) time.Duration {
	all, err := chromedp.Call(p.Context, performance.GetMetrics, cdp.Empty{})
	check(b, err)
	for _, m := range all.Metrics {
		if m.Name == name {
			return time.Duration(m.Value * float64(time.Second))
		}
	}
	b.Fatalf("Chromium has no %s", name)
	return 0
}

// site copies the browser build, and adds the icon that openTab's visit asks for.
func site(b *testing.B) string {
	dir := b.TempDir()
	check(b, os.CopyFS(dir, os.DirFS(browser.Build(b))))
	check(b, os.WriteFile(filepath.Join(dir, "favicon.ico"), nil, 0o644))
	return dir
}

// BenchmarkBrowserLaunch times a new browser's tab up to the first picture.
func BenchmarkBrowserLaunch(b *testing.B) {
	empty := site(b)
	build(b, filepath.Join(empty, "ringout.wasm"), emptyProgram, "GOOS=js", "GOARCH=wasm")
	check(b, web.Compact(empty))
	check(b, web.WritePage(empty))
	t, urls := tally{}, map[string]string{}
	_, urls["empty"] = serve(b, "--web", empty)
	_, urls["game"] = serve(b, "--web", site(b))
	for b.Loop() {
		for name, url := range urls {
			p := openTab(b, url)
			p.Load(url)
			t[name+"-process"] += clock(b, p, tabProcess)
			t[name] += clock(b, p, tabThread)
			check(b, chromedp.Cancel(p.Context))
		}
	}
	t.report(b)
	b.ReportMetric(float64(t["game"])/float64(t["empty"]), "x-empty")
	b.ReportMetric(float64(t["game-process"])/float64(t["empty-process"]), "x-empty-process")
}

// BenchmarkBrowserRoom joins a room, since only so does a browser get a map that is
// not built in. Then each run is a second of its match, with the trace's cost.
func BenchmarkBrowserRoom(b *testing.B) {
	for i, m := range []match{{"pinball", 2}, {tenfold(b), 16}} {
		b.Run(fmt.Sprintf("%s/%d", []string{"smallest", "tenfold"}[i], m.seats), func(b *testing.B) {
			_, url := serve(b, "--web", site(b))
			_, link := host(b, url, m)
			p := openTab(b, url)
			p.Load(link)
			p.Reach("match")
			joined := clock(b, p, tabThread)
			p.Fight()
			p.Settle()
			began, frames := clock(b, p, tabThread), 0
			for b.Loop() {
				p.Until("sixty frames", func() bool { frames++; return frames%60 == 0 })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(joined), "launch-and-join-ms")
			b.ReportMetric(milliseconds(clock(b, p, tabThread)-began)/float64(frames), "frame-ms")
		})
	}
}

// BenchmarkBrowserEditor drops a map on the page, and drags across it. It counts the page's thread,
// with the trace's cost and all that the editor's workers do meanwhile.
func BenchmarkBrowserEditor(b *testing.B) {
	_, url := serve(b, "--web", site(b))
	eachScale(b, func(b *testing.B, in inputs) {
		const moves = 20
		p := openTab(b, url)
		p.Load(url)
		began := clock(b, p, tabThread)
		p.Drop(in.arena)
		p.Reach("editor")
		opening := clock(b, p, tabThread) - began
		p.Press("Island")
		canvas, _ := p.Now.Find("Map canvas")
		browser.Eval[bool](p, "shown = 0, (function count() { shown++, requestAnimationFrame(count) })(), true")
		began = clock(b, p, tabThread)
		for b.Loop() {
			for i := range moves {
				p.Touch(0, canvas.X+3*float64(i), canvas.Y+float64(i))
				p.Settle()
			}
			p.Lift(0)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(milliseconds(opening), "open-ms")
		b.ReportMetric(milliseconds(clock(b, p, tabThread)-began)/browser.Eval[float64](p, "shown"), "frame-ms")
	})
}
