package scenes

import (
	"ringout/sim"
	"ringout/sim/session"
)

// backdrop is the match between bots behind the menus. It tours the maps.
type backdrop struct {
	bout  *bout
	shown int
}

func (b *backdrop) run(a *App) {
	const length = 60 * sim.TickRate
	if b.bout == nil || b.bout.view.Tick >= length {
		b.next(a)
	}
	if b.bout != nil {
		b.bout.run(a)
	}
}

// next starts the next match. If content keeps it from starting, Play says why.
func (b *backdrop) next(a *App) {
	lib := a.host.Library
	plan := quickPlan(lib, "")
	plan.Leave(lib, 0)
	plan.StepMap(lib, b.shown)
	b.shown++
	content, err := lib.Content(plan.Map)
	if err != nil {
		return
	}
	if match, err := session.NewLocal(content, plan.Setup(a.host.Seed()), session.Options{}); err == nil {
		b.bout = newBout(match)
	}
}
