//go:build e2e

package browser_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ringout/game/internal/e2e/browser"
	"ringout/game/web"
)

// host serves each file from one of two builds, as a host does while it is being updated.
type host struct {
	*httptest.Server
	url     string
	updated sync.Map // the names of the files that are the second build's
	rooms   atomic.Int32
}

// secondBuild differs from the real one in its program's ID, and in a script that tells of it.
func secondBuild(t *testing.T) string {
	dir := t.TempDir()
	change := func(name, from, to string) {
		data, err := os.ReadFile(filepath.Join(browser.Build(t), name))
		at := bytes.Index(data, []byte(from))
		if err != nil || at < 0 {
			t.Fatalf("%s has no %q: %v", name, from, err)
		}
		copy(data[at:], to)
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	change("ringout.wasm", `Go build ID: "`, `Go build ID: "second`)
	change("wasm_exec.js", "// Copyright", "second=1;//")
	if err := web.WritePage(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func newHost(t *testing.T) *host {
	const folder = "/games/ringout"
	h, first := &host{}, browser.Handler(t)
	second, err := web.Open(secondBuild(t))
	if err != nil {
		t.Fatal(err)
	}
	serve := func(w http.ResponseWriter, r *http.Request) {
		switch _, updated := h.updated.Load(path.Base(r.URL.Path)); {
		case r.URL.Path == "/rooms":
			fmt.Fprint(w, h.rooms.Add(1))
		case updated:
			second.ServeHTTP(w, r)
		default:
			first.ServeHTTP(w, r)
		}
	}
	h.Server = httptest.NewServer(http.StripPrefix(folder, http.HandlerFunc(serve)))
	t.Cleanup(h.Close)
	h.url = h.URL + folder + "/"
	return h
}

func (h *host) update(names ...string) {
	for _, name := range names {
		h.updated.Store(name, true)
	}
}

const (
	keptBuilds = `caches.keys().then(String)`
	awaitKept  = `navigator.serviceWorker.ready.then(() => true)`
)

func installFaults(t *testing.T, p *browser.Page) (faults []string) {
	verdict, err := chromedp.Call(p.Context, page.GetInstallabilityErrors, cdp.Empty{})
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range verdict.InstallabilityErrors {
		faults = append(faults, fault.ErrorID)
	}
	return faults
}

func TestThePageInstallsAndPlaysOffline(t *testing.T) {
	h, p := newHost(t), browser.Open(t, tiny)
	if len(installFaults(t, p)) == 0 {
		t.Fatal("this Chromium calls a blank page installable")
	}
	beforeLoading(t, p, `locks = 0;
		navigator.wakeLock.request = async () => (locks++, {release: async () => locks--});`)
	p.Load(h.url)
	browser.Eval[bool](p, awaitKept)
	if faults := installFaults(t, p); len(faults) > 0 {
		t.Errorf("not installable: %s", faults)
	}

	h.Close()
	p.Load(h.url + alone)
	p.Fight()
	p.Keys("Space")
	p.Await(0, "jump")
	p.AwaitScript("locks == 1")
	p.Keys("Escape")
	p.Press("Quit to title")
	p.AwaitScript("locks == 0")
}

func TestAnUpdateMixesNoFilesAndStopsNoMatch(t *testing.T) {
	h, p := newHost(t), browser.Open(t, tiny)
	p.Load(h.url)
	browser.Eval[bool](p, awaitKept)
	old := browser.Eval[string](p, keptBuilds)
	const rooms = `fetch("rooms").then((r) => r.text())`

	// Half way through, the new page finds an old script, and then an old program. It runs neither.
	for _, name := range []string{"/", "wasm_exec.js"} {
		h.update(name, "worker.js")
		browser.Run(p, chromedp.Navigate(h.url))
		says(p, "being updated")
	}
	p.Faults() // the browser's word on the integrity check

	// The new worker cannot install, and the old build still plays.
	h.updated.Delete("/")
	p.Load(h.url + alone)
	p.Fight()
	listed := browser.Eval[string](p, rooms)
	if browser.Eval[bool](p, `"second" in window`) || listed == browser.Eval[string](p, rooms) {
		t.Error("the old page has a new script, or the rooms are cached")
	}

	run(p, "undisturbed = true")
	h.update("/", "ringout.wasm")
	// After these failures Chromium waits up to a minute before it fetches the worker again, whoever asks.
	replaced := `(navigator.serviceWorker.ready.then((r) => r.update()).catch(() => {}),
		caches.keys().then((names) => !names.includes("` + old + `")))`
	for deadline := time.Now().Add(3 * time.Minute); !browser.Eval[bool](p, replaced); time.Sleep(time.Second) {
		if time.Now().After(deadline) {
			t.Fatal("the old build is still kept")
		}
	}
	p.Keys("Space")
	p.Await(0, "jump")
	browser.Eval[bool](p, "undisturbed")

	h.Close()
	p.Load(h.url)
	if !browser.Eval[bool](p, `"second" in window`) {
		t.Error("offline, the page is still the old one")
	}
}
