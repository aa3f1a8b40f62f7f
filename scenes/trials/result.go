package trials

import (
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/hat"
)

// outcome is what a win came to.
type outcome struct {
	medal  sim.Medal
	ticks  sim.Ticks
	toBeat sim.Ticks // the rival's time or the earlier best; zero for none
	hat    *hat.Hat  // the last that it unlocked, if any
}

// win records a try that has just been won.
func (s *Screen) win(ctx *screen.Context) *outcome {
	c, w := s.career, s.attempt.World()
	o := &outcome{medal: s.trial.Medal(w), ticks: sim.Ticks(w.EndedAt)}
	switch {
	case s.foreign:
	case s.trial.Lesson && following(ctx.Library, s.trial.Name, true) == nil:
		c.Progress.Taught = true
		c.save(ctx)
	case !s.trial.Lesson:
		had := c.Progress.Medals()
		o.toBeat = c.record(ctx, s.content, s.attempt).Best
		for h := range hat.Count {
			if h.Medals() > had && h.Medals() <= c.Progress.Medals() {
				o.hat = &h
			}
		}
	}
	if s.rival {
		o.toBeat = s.ghost.Ticks
	}
	return o
}

// result is the card after a win, or after the lesson's last room.
type result struct {
	run     *Screen
	outcome outcome
	actions []screen.Action
	open    bool // to the buttons that also fight
}

func newResult(ctx *screen.Context, s *Screen) *result {
	c, name := s.career, s.trial.Name
	r := &result{run: s, outcome: *s.outcome}
	list := screen.Action{ID: "trials", Label: "Trials", Do: func() { s.leaveForList(ctx) }}
	if s.trial.Lesson {
		fight := func() { ctx.Home(); c.Play(ctx) }
		r.actions = []screen.Action{
			{ID: "fight", Label: "Fight", Do: fight}, list, {ID: "title", Label: "Title", Do: ctx.Home},
		}
		return r
	}
	next, share := screen.Action{ID: "next", Label: "Next"}, screen.Action{ID: "share", Label: "Share"}
	if t := following(ctx.Library, name, false); t != nil && !s.foreign {
		next.Do = func() { c.open(ctx, t.Name) }
	}
	if !s.foreign {
		share.Do = func() { c.share(ctx, name) }
	}
	retry := screen.Action{ID: "retry", Label: "Retry", Do: func() { s.restart(ctx) }}
	r.actions = screen.Offered(next, retry, share, list)
	return r
}

func (*result) Name() string { return "trial-result" }

func (r *result) Update(ctx *screen.Context) {
	const width, summaryHeight, pad = 560, 140, 18
	u, s := ctx.UI, r.run
	// Whoever is still mashing jump or fire must not press a button with it.
	r.open = r.open || s.lock.Meant(ctx, afterWin/2) || u.Age() > 2
	u.Dim()
	if r.outcome.medal == sim.Gold {
		u.Confetti(paint.Gold)
	}
	body, retry := u.Body(), s.retryHint(ctx)
	if s.trial.Lesson || !s.retryKeyIsFree(ctx) {
		retry = ui.Hint{}
	}
	var chosen func()
	if u.Footer(&body, "Back", retry) {
		chosen = r.actions[len(r.actions)-1].Do
	}
	if retry.Key != "" && s.askedToRetry(ctx) {
		s.restart(ctx)
		return
	}
	buttonHeight := u.TouchSize(50)
	height := summaryHeight + buttonHeight + 3*pad
	if r.outcome.hat != nil {
		height += prizeHeight + pad
	}
	card := ui.Middle(body, width, height)
	u.Card(card)
	card = card.Grow(-pad)
	buttons := ui.Bottom(&card, buttonHeight)
	if s.trial.Lesson {
		graduation(u, card)
	} else {
		r.summary(u, geom.R(card.Min.X, card.Min.Y, card.W(), summaryHeight+pad))
	}
	for i, action := range r.actions {
		if u.Button(ui.Inset(ui.Cell(buttons, len(r.actions), 1, i), 3, 0), action.ID, action.Label) {
			chosen = action.Do
		}
	}
	if r.outcome.hat != nil { // after the buttons, so that the first of those is selected
		r.showPrize(ctx, ui.Inset(ui.Bottom(&card, prizeHeight+pad), 3, pad/2))
	}
	if chosen != nil && r.open {
		chosen()
	}
}

func emblem(u *ui.UI, r geom.Rect, icon ui.Icon) {
	size := 54 * ui.Spring(geom.Ramp(u.Age(), 0, 0.35))
	u.Icon(icon, geom.At(r.Centre(), max(size, 1)), paint.White)
}

func graduation(u *ui.UI, r geom.Rect) {
	emblem(u, ui.Left(&r, 140), lessonIcon)
	r = ui.Middle(r, r.W(), 140)
	u.Text(ui.Top(&r, 44), "You are ready", ui.Style{Size: 32, Colour: paint.Gold})
	u.Paragraph(r, "In your first match the bots are easy, and leave you alone until you attack.", ui.Style{Size: 17})
}

func (r *result) summary(u *ui.UI, box geom.Rect) {
	o, trial := &r.outcome, r.run.trial
	emblem(u, ui.Left(&box, 120), medalIcons[o.medal])
	u.Text(ui.Top(&box, 24), trial.Title, ui.Style{Size: 18, Colour: paint.Mist})
	headline := u.Join([...]string{"", "Bronze", "Silver", "Gold"}[o.medal], " in ", seconds(u, o.ticks))
	u.Text(ui.Top(&box, 44), headline, ui.Style{Size: 34, Colour: medalColours[o.medal]})
	text, colour := r.comparison(u)
	u.Text(ui.Top(&box, 22), text, ui.Style{Size: 16, Colour: colour})
	medalTimes(u, ui.Top(&box, 28), trial, o.medal)
}

// prizeHeight is that of the strip which shows a new hat.
const prizeHeight = 92

// showPrize has the player's own brawler try on the hat that they have just unlocked.
func (r *result) showPrize(ctx *screen.Context, box geom.Rect) {
	u, prize := ctx.UI, *r.outcome.hat
	u.Panel(box, 12, paint.Slate.Fade(0.6))
	seat := r.run.Session.Stage().Seats[sim.Challenger]
	seat.Hat, seat.HatPicture = prize.Name(), sim.Picture{}
	u.Picture(ui.Inset(ui.Left(&box, 120), 0, 4), ctx.Pictures.Portrait(render.FigureOnStage(&seat, u.Age())))
	button := ui.Middle(ui.Right(&box, 150), 132, u.TouchSize(46))
	if worn := ctx.Profiles.Find(ctx.OwnName()); worn != nil && worn.Hat == seat.Hat {
		u.Text(button, "Wearing it", ui.Style{Size: 17, Colour: paint.Mint, Align: paint.Centre})
	} else if u.Button(button, "wear", "Wear it") && r.open {
		wear(ctx, &seat.Seat)
	}
	box = ui.Middle(box, box.W(), 58)
	u.Text(ui.Top(&box, 24), "New hat", ui.Style{Size: 16, Colour: paint.Mist})
	u.Text(box, prize.Title(), ui.Style{Size: 20, Colour: paint.Gold})
}

func wear(ctx *screen.Context, seat *sim.Seat) {
	if profile := ctx.Profiles.Add(ctx.OwnName(), seat.Colour); profile != nil {
		profile.Hat = seat.Hat
	} else {
		ctx.Toast("There is no room for another profile. Delete one in the lobby.")
	}
}

func (r *result) comparison(u *ui.UI) (string, paint.Colour) {
	o, whose := &r.outcome, "your best"
	if r.run.rival {
		whose = r.run.ghost.Name
	}
	switch {
	case o.toBeat == 0:
		return "A new best", paint.Mint
	case o.ticks < o.toBeat:
		return u.Join(seconds(u, o.toBeat-o.ticks), " faster than ", whose), paint.Mint
	case o.ticks == o.toBeat:
		return u.Join("Level with ", whose), paint.White
	}
	return u.Join(seconds(u, o.ticks-o.toBeat), " behind ", whose), paint.White
}

// medalTimes lists what each medal asks, with those that are won in full colour.
func medalTimes(u *ui.UI, r geom.Rect, trial *sim.Trial, won sim.Medal) {
	for i, medal := range [...]sim.Medal{sim.Gold, sim.Silver, sim.Bronze} {
		cell, shown := ui.Cell(geom.R(r.Min.X, r.Min.Y, min(r.W(), 300), r.H()), 3, 1, i), 0.55
		if medal <= won {
			shown = 1
		}
		u.Icon(medalIcons[medal], geom.At(ui.Left(&cell, 22).Centre(), 11), paint.White.Fade(shown))
		u.Text(cell, seconds(u, trial.Medals.Of(medal)), ui.Style{Size: 15, Colour: paint.White.Fade(shown)})
	}
}
