// Package trials is the screens of the lesson and the trials: the list, the run with
// its ghost, and the result. A room of the lesson is a trial that cannot be lost. It
// knows no file, and no match.
package trials

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"time"

	"ringout/assets"
	"ringout/input"
	"ringout/scenes/progress"
	"ringout/scenes/screen"
	"ringout/scenes/title"
	"ringout/sim"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// Store keeps progress, and the replay of each trial's best run.
type Store interface {
	SaveProgress(progress.Progress) error
	// BestRun gives fs.ErrNotExist for a trial that has none.
	BestRun(trial string) ([]byte, error)
	SaveBestRun(trial string, replay []byte) error
	// ShareBestRun says where a file of it can be found.
	ShareBestRun(trial string) (place string, err error)
}

// Career is one player's way through the lesson and the trials.
type Career struct {
	Progress progress.Progress
	Store    Store
	// Fight starts a quick match; with a truce, against easy bots that wait to be provoked.
	Fight func(ctx *screen.Context, truce bool)
}

const lessonAbout = "Every move, in about a minute"

// Items are the lesson and the trials, for the solo menu.
func (c *Career) Items() []title.Entry {
	taught := func(*screen.Context) string {
		if c.Progress.Taught {
			return "Done"
		}
		return "Start here"
	}
	return []title.Entry{
		{ID: "lesson", Label: "Lesson", About: lessonAbout, Open: c.startLesson, Icon: lessonIcon, Status: taught},
		{
			ID: "trials", Label: "Trials", About: "Beat the clock, for medals and hats",
			Open: c.openList, Icon: medalIcons[sim.Gold], Status: c.medalCount,
		},
	}
}

func (c *Career) medalCount(ctx *screen.Context) string {
	won, all := 0, 0
	for i := range ctx.Library.Trials {
		if t := &ctx.Library.Trials[i]; !t.Lesson {
			won, all = won+int(c.Progress.Trials[t.Name].Medal), all+int(sim.Gold)
		}
	}
	return ctx.UI.Numbers("%d of %d medals", won, all)
}

// Offer is the lesson's button on the title, until it has been taken or passed over.
func (c *Career) Offer() *title.Offer {
	return &title.Offer{
		Entry: title.Entry{ID: "learn", Label: "New here? Learn to play", About: lessonAbout, Open: c.startLesson},
		Due: func(ctx *screen.Context) bool {
			return !c.Progress.Welcomed && following(ctx.Library, "", true) != nil
		},
	}
}

// Play is the title's quick match, which passes the lesson over. The first after the lesson has a truce.
// So has the very first on a touch screen, where even a skilled player must find the controls.
func (c *Career) Play(ctx *screen.Context) {
	truce := c.Progress.Truce || !c.Progress.Welcomed && ctx.Hub.Last() == input.Touch
	if truce || !c.Progress.Welcomed {
		c.Progress.Welcomed, c.Progress.Truce = true, false
		c.save(ctx)
	}
	c.Fight(ctx, truce)
}

// startLesson opens its first room.
func (c *Career) startLesson(ctx *screen.Context) {
	first := following(ctx.Library, "", true)
	if first == nil {
		ctx.Toast("This content has no lesson.")
		return
	}
	c.Progress.Welcomed, c.Progress.Truce = true, true
	c.save(ctx)
	c.open(ctx, first.Name)
}

// following is the next trial after the one of a name, or the next room of the lesson. After "" comes the first.
func following(lib *assets.Library, name string, lesson bool) *assets.Trial {
	from := 1 + slices.IndexFunc(lib.Trials, func(t assets.Trial) bool { return t.Name == name })
	for i := from; i < len(lib.Trials); i++ {
		if lib.Trials[i].Lesson == lesson {
			return &lib.Trials[i]
		}
	}
	return nil
}

func (c *Career) save(ctx *screen.Context) {
	if err := c.Store.SaveProgress(c.Progress); err != nil {
		ctx.Toast("Your progress could not be saved: " + err.Error())
	}
}

// bestRun is the stored run, if it still wins. It is stale if there is one, and it does not.
func (c *Career) bestRun(content *sim.Content) (run *session.Run, stale bool) {
	data, err := c.Store.BestRun(content.Trial.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false
	}
	r, err := replay.Read(bytes.NewReader(data))
	if err == nil {
		run, err = session.VerifyRun(content, r.Round)
	}
	return run, errors.Is(err, session.ErrUnverified)
}

// record keeps a won attempt if it is the best, and gives the record that stood before.
// A time from other rules gives way to any new one; a medal never does.
func (c *Career) record(ctx *screen.Context, content *sim.Content, attempt *session.Attempt) progress.Record {
	name, ticks := content.Trial.Name, sim.Ticks(attempt.World().EndedAt)
	before := c.Progress.Trials[name]
	stored, stale := c.bestRun(content) // afresh, since another window may have played
	if stale {
		before.Best = 0
	}
	now := progress.Record{Medal: content.Trial.Medal(attempt.World()), Best: min(ticks, cmp.Or(before.Best, ticks))}
	c.Progress = c.Progress.With(name, now)
	c.save(ctx)
	if stored == nil || ticks < stored.Ticks {
		data, err := attempt.Replay(time.Now().Unix())
		if err == nil {
			err = c.Store.SaveBestRun(name, data)
		}
		if err != nil {
			ctx.Toast("This run's ghost could not be saved: " + err.Error())
		}
	}
	return before
}

func (c *Career) share(ctx *screen.Context, trial string) {
	place, err := c.Store.ShareBestRun(trial)
	if err != nil {
		ctx.Notify("Your best run cannot be shared", screen.Sentence(err))
		return
	}
	ctx.Notify("Your best run", "Send a friend the file "+place+". They drop it on their game, and race it.")
}
