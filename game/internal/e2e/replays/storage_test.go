//go:build e2e

package replays_test

import (
	"testing"

	"ringout/game/internal/e2e/browser"
)

// deleteAll empties the replays' tables, as Delete in another tab does.
const deleteAll = `void (indexedDB.open("ringout").onsuccess = e => {
	const tx = e.target.result.transaction(["kept", "parts"], "readwrite");
	for (const table of ["kept", "parts"]) tx.objectStore(table).clear();
	tx.oncomplete = () => window.deleted = true;
}) || true`

func TestKeepAsksForPersistenceAndADeletedReplayIsNotDownloaded(t *testing.T) {
	site, p := browser.Serve(t), browser.Open(t, browser.Screen{Width: 480, Height: 270, Density: 1})
	p.Load(site + "?seed=5&players=1")
	p.Fight()
	p.Until("three seconds of the match", func() bool { return p.Now.View.Tick > 180 })
	p.Load(site)
	browser.Eval[bool](p, `!!(navigator.storage.persist = () => { window.asked = true; return Promise.reject("no"); })`)
	p.Press("More")
	p.Press("Replays")
	awaitText(p, "cut short")
	p.Press("Keep")
	p.Until("the request", func() bool { return browser.Eval[bool](p, `window.asked === true`) })
	p.Settle()

	browser.Eval[bool](p, deleteAll)
	p.Until("the deletion", func() bool { return browser.Eval[bool](p, `window.deleted === true`) })
	p.Press("Download")
	awaitText(p, "has been deleted")
}
