package play

import (
	"ringout/render"
	"ringout/render/highlight"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/session"
)

// Prepared is the slow part of starting and showing a match, made ahead of it.
type Prepared struct {
	// Match is nil if the setup has changed since. The scenery of the same map still serves.
	Match *session.Prepared

	arena *render.Arena
	reel  *highlight.Reel
}

// Prepare is for a worker. It gives nil for a match that cannot be played; opening that says why.
func Prepare(content *sim.Content, setup sim.Setup) *Prepared {
	yield := screen.TimeSlicer()
	match, err := session.Prepare(content, setup)
	if err != nil {
		return nil
	}
	yield()
	p := preparePicture(match.Stage(), match.View())
	p.Match = match
	return p
}

func preparePicture(stage *sim.Stage, first *sim.View) *Prepared {
	return &Prepared{arena: render.NewArena(stage), reel: highlight.NewReel(stage, first)}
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
		next = preparePicture(s.Stage(), s.View())
	}
	if r.Arena != nil {
		next.arena.Options = r.Arena.Options
	}
	r.Session, r.Arena, r.Reel = s, next.arena.For(s.Stage()), next.reel
	r.Reel.Stage = s.Stage()
	r.Sync()
}
