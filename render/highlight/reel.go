// Package highlight shows a blow again, close and slow. A Reel keeps a match's recent
// views and cuts a Clip round each knockout or goal; a Playback draws one. It sees only
// views, so it works alike on the couch, online and in a replay.
package highlight

import (
	"slices"

	"ringout/sim"
)

// Lengths, in views, of which there is one for each tick.
const (
	// Memory is how far back a Reel reaches: past the usual time for which a hit earns credit.
	Memory = 6*sim.TickRate + 30
	// Aftermath is how much of what follows a blow, or a death, is shown.
	Aftermath = 16

	windUp = 20 // shown before the blow
	// A fall that is longer than longestFall is cut down to its last shortenedFall.
	longestFall, shortenedFall = 72, 46
	longestClip                = windUp + 1 + Aftermath + longestFall

	// decidingWithin is how soon after a death the match must end for that to have decided it.
	decidingWithin = 30
	// longestSkip is the most ticks that may be missing between two views of one stretch of play.
	longestSkip = 20
)

// Reel is a ring buffer of a match's latest views, and the clip of its latest highlight.
type Reel struct {
	// Stage is that of the views. It may be replaced before the first.
	Stage *sim.Stage
	ring  [Memory]sim.View
	// Views are numbered as they are added. The ring holds those from first up to next.
	first, next int

	pending   sim.Event // a death or a goal whose aftermath is still to come
	pendingAt int       // its view, or none
	clip      Clip
	clipAt    int // the view of the clip's event
	endAt     int // the first view of a match that is over, or none
}

const none = -1

// NewReel makes room for views like the given one, so that Add allocates only when a fight outgrows it.
func NewReel(stage *sim.Stage, like *sim.View) *Reel {
	r := &Reel{Stage: stage, pendingAt: none, endAt: none}
	r.clip.views = make([]sim.View, longestClip)
	reserve(r.ring[:], like)
	reserve(r.clip.views, like)
	r.clip.views = r.clip.views[:0]
	return r
}

func reserve(views []sim.View, like *sim.View) {
	const bulletsEach, eventsEach, spareProps = 10, 2, 12
	seats := len(like.Brawlers)
	for i := range views {
		v := &views[i]
		v.Props = slices.Grow(v.Props, len(like.Props)+spareProps)
		v.Bullets = slices.Grow(v.Bullets, bulletsEach*seats)
		v.Events = slices.Grow(v.Events, eventsEach*(seats+2))
		v.CopyFrom(like)
	}
}

func (r *Reel) view(n int) *sim.View { return &r.ring[n%Memory] }

// Add copies the next view.
func (r *Reel) Add(v *sim.View) {
	if r.next > r.first {
		if skipped := v.Tick - r.view(r.next-1).Tick; skipped < 0 || skipped > longestSkip {
			r.cutPending()
			r.first = r.next
		}
	}
	at := r.next
	r.view(at).CopyFrom(v)
	r.next++
	r.first = max(r.first, r.next-Memory)

	if v.Phase == sim.Over && r.endAt == none {
		r.endAt = at
	}
	for _, e := range v.Events {
		if e.Type == sim.FlagCaptured { // like a goal, it is Other's work
			e.Other = e.Player
		}
		// Of two on one tick, one that somebody earned is the better story.
		if isClimax(e) && (r.pendingAt != at || earned(e)) {
			r.pending, r.pendingAt = e, at
		}
	}
	if r.pendingAt != none && at-r.pendingAt >= Aftermath {
		r.cutPending()
	}
}

func isClimax(e sim.Event) bool { return e.IsDeath() || e.IsGoal() || e.Type == sim.FlagCaptured }

// earned reports whether a death or a goal was somebody's work, and no accident.
func earned(e sim.Event) bool { return e.Other != sim.Nobody && (!e.IsDeath() || e.Other != e.Player) }

// cutPending makes the pending event the highlight. An accident replaces a blow only if it ends the match.
func (r *Reel) cutPending() {
	if r.pendingAt == none {
		return
	}
	if len(r.clip.views) == 0 || earned(r.pending) || !earned(r.clip.climax) || r.endAt != none {
		r.cut(r.pending, r.pendingAt)
	}
	r.pendingAt = none
}

func (r *Reel) cut(climax sim.Event, at int) {
	blow, struckAt := r.findBlow(climax, at)
	c := &r.clip
	*c = Clip{stage: r.Stage, views: c.views[:0], climax: climax, blow: blow}
	r.clipAt = at

	r.copyTo(c, struckAt-windUp, struckAt+1)
	c.struck = len(c.views) - 1
	r.copyTo(c, struckAt+1, struckAt+1+Aftermath)
	c.slow = len(c.views) - 1
	end, fall := at+1+Aftermath, at-struckAt
	if fall > longestFall {
		fall = shortenedFall
	}
	r.copyTo(c, end-fall, end)
	c.ball = ballOf(climax, r.view(max(at-1, r.first)))
}

// copyTo appends the views from one number up to another, as far as the ring holds them.
func (r *Reel) copyTo(c *Clip, from, to int) {
	for n := max(from, r.first); n < min(to, r.next); n++ {
		c.add(r.view(n))
	}
}

// Forget drops the highlight so far, so that the next takes its place even if it is an accident.
func (r *Reel) Forget() { r.pendingAt, r.clip.views = none, r.clip.views[:0] }

// Latest is the latest knockout or goal, or nil. It is valid until the next Add that brings another.
func (r *Reel) Latest() *Clip {
	r.cutPending()
	if len(r.clip.views) < 2 {
		return nil
	}
	return &r.clip
}

// Deciding is the blow that ended the match. It is nil if none did, or if it was not seen from here.
func (r *Reel) Deciding() *Clip {
	c := r.Latest()
	if c == nil || r.endAt == none || r.endAt-r.clipAt > decidingWithin {
		return nil
	}
	switch last := r.view(r.next - 1); last.Reason {
	case sim.Forfeit, sim.Abandoned:
		return nil
	case sim.TimeUp: // only a winner's blow on the bell
		if !earned(c.climax) || !last.Brawlers[c.climax.Other].Won {
			return nil
		}
	}
	return c
}

// Recent is the last seconds as they were, following a player, or everyone for Nobody. It is nil before any.
func (r *Reel) Recent(ticks sim.Ticks, follow sim.PlayerID) *Clip {
	c := &Clip{stage: r.Stage, plain: true, follow: follow}
	if r.copyTo(c, r.next-int(ticks), r.next); len(c.views) < 2 {
		return nil
	}
	return c
}
