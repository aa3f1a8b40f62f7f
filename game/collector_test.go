//go:build !js

package game_test

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"ringout/assets/frozen"
	"ringout/game"
	"ringout/game/store"
	"ringout/game/store/storetest"
)

func TestGarbageIsCollectedAfterAFrameBeforeTheRuntimeWould(t *testing.T) {
	read := func(name string) uint64 {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	storetest.Isolate(t)
	saved := store.Open()
	host := game.NewHost(frozen.Party(), saved, game.Network(saved))
	live := make([]byte, 32<<20)
	runtime.GC()
	forced, automatic := read("/gc/cycles/forced:gc-cycles"), read("/gc/cycles/automatic:gc-cycles")
	room := read("/gc/heap/goal:bytes") - read("/gc/heap/live:bytes")
	frame := func(garbage uint64) {
		runtime.KeepAlive(make([]byte, garbage))
		host.AfterDraw()
	}

	frame(room * 3 / 10)
	if time.Sleep(50 * time.Millisecond); read("/gc/cycles/forced:gc-cycles") > forced {
		t.Error("a heap with room to spare is collected")
	}
	frame(room * 3 / 10)
	for began := time.Now(); read("/gc/cycles/forced:gc-cycles") == forced; time.Sleep(time.Millisecond) {
		if time.Since(began) > 10*time.Second {
			t.Fatal("a heap past halfway to its goal is not collected")
		}
	}
	if read("/gc/cycles/automatic:gc-cycles") > automatic {
		t.Error("the runtime came first")
	}
	runtime.KeepAlive(live)
}
