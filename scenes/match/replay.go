package match

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/highlight"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

const (
	// replayAfter is how long the end is seen live, before its blow is shown again.
	replayAfter = 500 * time.Millisecond
	// Between rounds there is time for little more than the ring-out's streak.
	roundReplayAfter = 150 * time.Millisecond
	// skipAfter is the rest that tells a press to skip from the last presses of the fight.
	skipAfter = 400 * time.Millisecond
)

// showReplay opens the instant replay when it is due, and reports whether it did.
func (m *Screen) showReplay(ctx *screen.Context) bool {
	after, length := replayAfter, highlight.FullSeconds
	if m.moreRounds() {
		after = roundReplayAfter
		length = float64(lobby.OutroTime)/sim.TickRate - after.Seconds()
	}
	if m.replayOffered || m.sinceEnd < after {
		return false
	}
	m.replayOffered = true
	clip := m.Reel.Deciding()
	if clip == nil {
		return false
	}
	r := &instantReplay{match: m, playback: highlight.NewPlayback(clip, m.Arena, length), caption: clip.Caption()}
	r.advance(ctx, 0)
	ctx.Push(r)
	return true
}

// moreRounds reports whether the match is a round that has not settled its series.
func (m *Screen) moreRounds() bool {
	stage := m.Session.Stage()
	if stage.Series.Gauntlet() {
		return m.rounds.goOn()
	}
	for i := range m.View.Brawlers {
		if m.View.Brawlers[i].Won && stage.Seats[i].Wins+1 >= stage.Series.ToWin {
			return false
		}
	}
	return stage.Series.On()
}

// instantReplay shows the deciding blow again, over a match that has ended.
type instantReplay struct {
	match    *Screen
	playback *highlight.Playback
	caption  string
	heard    sim.View // only its events
}

func (*instantReplay) Name() string { return "instant-replay" }

func (r *instantReplay) Update(ctx *screen.Context) {
	r.advance(ctx, ctx.Frame.Elapsed)
	r.letterbox(ctx.UI)
	skipped := r.match.lock.Meant(ctx, skipAfter) || ctx.UI.Asked(input.MenuPause)
	if skipped || r.playback.Progress() == 1 {
		r.match.sinceEnd = max(r.match.sinceEnd, outro)
		ctx.Pop()
		r.match.endOutro(ctx)
	}
}

func (r *instantReplay) advance(ctx *screen.Context, elapsed time.Duration) {
	r.playback.Update(play.PictureArea(ctx, ctx.Frame.Screen.Y), elapsed.Seconds())
	r.heard.Events = r.playback.Events
	ctx.Speaker.PlayTick(r.match.Session.Stage(), &r.heard, play.Listener(r.playback.Arena(), nil))
}

// letterbox draws the bars that tell a replay from play, with the caption and the way out.
func (r *instantReplay) letterbox(u *ui.UI) {
	const barHeight, tagWidth = 54, 112
	area, arrived := u.Screen(), geom.Smooth(geom.Ramp(u.Age(), 0, 0.18))
	top, bottom := ui.Top(&area, barHeight*arrived), ui.Bottom(&area, barHeight*arrived)
	u.Panel(top, 0, paint.Ink)
	u.Panel(bottom, 0, paint.Ink)
	u.Panel(geom.R(top.Min.X, top.Max.Y, top.W()*(1-r.playback.Progress()), 3), 0, paint.Gold)
	if arrived < 1 {
		return
	}
	top = ui.Inset(top, 20, 11)
	tag := ui.Left(&top, tagWidth)
	u.Panel(tag, 10, paint.Coral)
	u.Text(tag, "Replay", ui.Style{Size: 20, Colour: paint.Ink, Align: paint.Centre})
	if u.Touching() {
		u.Text(top, "Tap to skip", ui.Style{Size: 18, Colour: paint.Mist, Align: paint.Right})
	} else {
		u.Hints(top, paint.Right, 1, u.Hint(input.MenuConfirm, "Skip"))
	}
	bottom = ui.Inset(bottom, 16, 0)
	u.Text(bottom, r.caption, ui.Style{Size: 24, Align: paint.Centre})
}

// Draw implements screen.Drawer.
func (r *instantReplay) Draw(_ *screen.Context, dst *ebiten.Image) { r.playback.Draw(dst) }
