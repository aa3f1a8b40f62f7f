//go:build !js

package game_test

import (
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/game"
	"ringout/game/store"
	"ringout/game/store/storetest"
)

// faulty is a game that panics in one of its methods.
type faulty struct {
	ebiten.Game
	in string
}

func (f faulty) Update() error      { f.reach("Update"); return nil }
func (f faulty) Draw(*ebiten.Image) { f.reach("Draw") }

func (f faulty) reach(method string) {
	if f.in == method {
		panic("planted in " + method)
	}
}

func TestACrashLeavesALogAndSaysWhere(t *testing.T) {
	for _, method := range []string{"Update", "Draw"} {
		storetest.Isolate(t)
		saved := store.Open()
		guarded := game.Guard(faulty{in: method}, saved)
		guarded.Draw(nil)
		err := guarded.Update()
		if err == nil || !strings.Contains(err.Error(), "crash.log") ||
			!strings.Contains(err.Error(), saved.ReplayFolder()) {
			t.Fatalf("error = %v, want the places of the log and the replay", err)
		}

		kept, err := saved.CatchCrashes()
		if err != nil {
			t.Fatal(err)
		}
		if log, _ := os.ReadFile(kept); !strings.Contains(string(log), "planted in "+method) ||
			!strings.Contains(string(log), "faulty."+method) {
			t.Errorf("the next run finds the log %q, want the cause and the stack", log)
		}
		if again, _ := saved.CatchCrashes(); again != "" {
			t.Errorf("the run after that is told of %s too", again)
		}
	}
}
