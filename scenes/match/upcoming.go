package match

import (
	"reflect"

	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/scenes/standings"
	"ringout/sim"
	"ringout/sim/lobby"
)

// upcoming is the next round or the rematch, which a worker makes ahead so that the cut to it takes no time.
type upcoming struct {
	content *sim.Content
	setup   sim.Setup
	job     *screen.Future[*play.Prepared] // nil until there is something to make
	settled bool                           // nothing can change the setup any more
	shown   bool                           // to the arena, which bakes its sprites
	titled  bool                           // its title has been prewarmed
}

// prepare starts on a match, unless it has done so already.
func (u *upcoming) prepare(ctx *screen.Context, content *sim.Content, setup sim.Setup) {
	if !u.is(content, setup) {
		u.content, u.setup, u.shown, u.titled = content, setup, false, false
		u.job = screen.Submit(ctx.NewWorker(), func() *play.Prepared { return play.Prepare(content, setup) })
	}
}

func (u *upcoming) is(content *sim.Content, setup sim.Setup) bool {
	return u.job != nil && u.content == content && reflect.DeepEqual(u.setup, setup)
}

// take gives what has been made that a match can use, or nil. Online, someone may have come or gone since.
func (u *upcoming) take(content *sim.Content, setup sim.Setup) (made *play.Prepared) {
	if u.job != nil && u.content == content {
		made = u.job.Wait()
	}
	if made != nil && !u.is(content, setup) {
		made.Match = nil
	}
	*u = upcoming{}
	return made
}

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
		m.Expect(next.job.Wait())
	}
	m.prewarmTitle(ctx)
}

// prewarmTitle uses the standings, once they have come in, to bake the text that opens the next round.
func (m *Screen) prewarmTitle(ctx *screen.Context) {
	const after = 0.3 // seconds
	next := &m.upcoming
	_, between := ctx.Top().(*standings.Screen)
	if !between || ctx.Page().Age() < after || !next.shown || next.titled || !ctx.Concurrent {
		return
	}
	next.titled = true
	if made := next.job.Wait(); made != nil {
		m.showRound(ctx.UI.Prewarm(), newRoundTitle(made.Match.Stage(), &next.setup))
	}
}
