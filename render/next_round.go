package render

import (
	"ringout/render/scenery"
	"ringout/sim"
)

// Expect has the frames from now on bake the sprites of the arena that will take this one's place.
func (a *Arena) Expect(next *Arena) { a.next = next }

// For is the arena of a stage, with this one's options. That is this one, if it was made for that
// stage. If not, it takes over the scenery of the same map, which must not have been shown yet.
func (a *Arena) For(stage *sim.Stage) *Arena {
	if stage == a.stage {
		return a
	}
	scene := a.scene
	if a.shown || stage.Map.Name != a.stage.Map.Name {
		scene = scenery.New(&stage.Map)
	}
	other := newArena(stage, scene)
	other.Options = a.Options
	return other
}

func (a *Arena) bakeNext() {
	if a.parent != nil {
		a.parent.bakeNext()
	}
	if a.next != nil {
		a.next.screen, a.next.canvas = a.screen, a.canvas // whose buffers have grown
		a.next.loadSprites()
	}
}
