package match

import (
	"reflect"

	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// upcoming is the next round or the rematch, which a worker makes ahead so that the cut to it takes no time.
type upcoming struct {
	content *sim.Content
	setup   sim.Setup
	job     *screen.Future[prepared] // nil until there is something to make
	settled bool                     // nothing can change the setup any more
	shown   bool                     // to the arena, which bakes its sprites
}

// prepared is empty for a match that cannot be played. Opening it then says why.
type prepared struct {
	match   *session.Prepared
	picture *play.Prepared
}

// prepare starts on a match, unless it has done so already.
func (u *upcoming) prepare(ctx *screen.Context, content *sim.Content, setup sim.Setup) {
	if u.is(content, setup) {
		return
	}
	u.content, u.setup, u.shown = content, setup, false
	worker := ctx.NewWorker()
	u.job = screen.Submit(worker, func() prepared {
		yield := screen.TimeSlicer()
		match, err := session.Prepare(content, setup)
		if err != nil {
			return prepared{}
		}
		yield()
		return prepared{match, play.Prepare(match.Stage(), match.View())}
	})
	worker.CollectGarbage()
}

func (u *upcoming) is(content *sim.Content, setup sim.Setup) bool {
	return u.job != nil && u.content == content && reflect.DeepEqual(u.setup, setup)
}

// take gives what was made for a match, if anything was.
func (u *upcoming) take(content *sim.Content, setup sim.Setup) (made prepared) {
	if u.is(content, setup) {
		made = u.job.Wait()
	}
	*u = upcoming{}
	return made
}

// takePicture is take for a round that a server has set up. Only its map need be the one expected.
func (u *upcoming) takePicture() *play.Prepared { return u.take(u.content, u.setup).picture }

// prepareAhead starts on the next round as soon as this one ends, and again if the picks change it.
// Once there is no next round, it starts on the rematch.
func (m *Screen) prepareAhead(ctx *screen.Context) {
	next, round := &m.upcoming, m.rounds.current
	switch c := m.config; {
	case next.settled:
	case round.Phase == lobby.Intermission && (next.job == nil || !round.Picking()):
		next.prepare(ctx, round.Content, round.NextSetup())
		next.settled = !round.Picking()
	case m.Over() && c != nil && c.Rematch == nil && c.TakeOver == nil:
		next.prepare(ctx, c.Content, lobby.FirstRound(c.Content, c.Setup, ctx.Seed()))
		next.settled = true
	}
	if !next.shown && next.job.Ready() {
		next.shown = true
		m.Expect(next.job.Wait().picture)
	}
}
