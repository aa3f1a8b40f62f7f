package play

import (
	"ringout/render"
	"ringout/render/highlight"
	"ringout/sim"
	"ringout/sim/session"
)

// Prepared is the slow part of showing a match, made ahead of it.
type Prepared struct {
	arena *render.Arena
	reel  *highlight.Reel
}

// Prepare takes a match's stage and its first view. Any goroutine may call it.
func Prepare(stage *sim.Stage, first *sim.View) *Prepared {
	return &Prepared{render.NewArena(stage), highlight.NewReel(stage, first)}
}

// Expect has the frames from now on bake the sprites of what is to be shown next, which may be nil.
func (r *Runner) Expect(next *Prepared) {
	if next != nil {
		r.Arena.Expect(next.arena)
	}
}

// showWithReel is Show for a match that is played here, with whatever was prepared for it.
func (r *Runner) showWithReel(s session.Session, next *Prepared) {
	if next == nil {
		next = Prepare(s.Stage(), s.View())
	}
	if r.Arena != nil {
		next.arena.Options = r.Arena.Options
	}
	r.Session, r.Arena, r.Reel = s, next.arena.For(s.Stage()), next.reel
	r.Reel.Stage = s.Stage()
	r.Sync()
}
