package title

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/render"
	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

const (
	backdropBots   = 4
	backdropLength = 60 * sim.TickRate
)

// backdrop is the match between bots behind the menus. It tours the maps.
type backdrop struct {
	runner *play.Runner // nil until a match has started
	shown  int
}

// UpdateBackground plays on, unless another screen's picture hides it.
func (b *backdrop) UpdateBackground(ctx *screen.Context) {
	drawn, _ := screen.Find[screen.Drawer](ctx)
	if _, visible := drawn.(*Screen); !visible {
		return
	}
	if b.runner == nil || b.runner.View.Tick >= backdropLength {
		b.next(ctx)
	}
	if b.runner != nil {
		b.runner.Advance(ctx, play.Speed(float64(play.Normal)*(1-ctx.UI.Slowdown)), false)
		b.runner.Animate(ctx, ctx.Frame.Screen.Y, b.runner.Fraction())
	}
}

// Motion keeps the title itself alive. The menus over it come to rest.
func (*backdrop) Motion(ctx *screen.Context) screen.Motion {
	if _, onTop := ctx.Top().(*Screen); onTop {
		return screen.Ambient
	}
	return screen.Still
}

// Draw implements screen.Drawer.
func (b *backdrop) Draw(ctx *screen.Context, dst *ebiten.Image) {
	if b.runner == nil { // the game opened in a match, which has just been left
		b.UpdateBackground(ctx)
	}
	if b.runner != nil {
		b.runner.Draw(ctx, dst)
	}
}

// next starts the next match. If content keeps it from starting, Play says why.
func (b *backdrop) next(ctx *screen.Context) {
	lib := ctx.Library
	mode, err := sim.Find(lib.Modes, "mode", sim.DefaultMode)
	if err != nil {
		return
	}
	content, err := lib.LocalContent(tourStop(lib, lib.Modes[mode].Map, b.shown))
	b.shown++
	if err != nil {
		return
	}
	setup := sim.Setup{Mode: sim.DefaultMode, Seed: ctx.Seed()}
	setup.Seats = lobby.BotSeats(&lib.Catalog, backdropBots, sim.Normal)
	if local, err := session.NewLocal(content, setup, session.Options{}); err == nil {
		b.runner = play.New(local)
		b.runner.Arena.HUD, b.runner.Arena.Camera = false, render.Whole
	}
}

// tourStop is the nth map to be shown. The first is known without parsing the others.
func tourStop(lib *assets.Library, first string, n int) string {
	if n == 0 {
		return first
	}
	tour := []string{first}
	for _, m := range lib.Maps() {
		if m.Name != first && m.Suits(sim.DefaultMode) && m.MaxPlayers >= backdropBots {
			tour = append(tour, m.Name)
		}
	}
	return tour[n%len(tour)]
}
