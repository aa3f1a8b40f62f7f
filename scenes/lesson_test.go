package scenes_test

import (
	"slices"
	"testing"
	"time"

	"ringout/input"
	"ringout/render/geom"
	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/screen"
	"ringout/sim"
)

// pupil plays the lesson through one device.
type pupil struct {
	*hotseat.Couch
	steer func(side float64)
	hold  func(action input.Action, down bool) // Jump or Dash
	fire  func(at geom.Vec)                    // a direction, with y up; zero stops
}

func (p pupil) set(down bool, control input.Control) {
	if down {
		p.Press(control)
	} else {
		p.Release(control)
	}
}

func onKeyboard(c *hotseat.Couch, mouse bool) pupil {
	p := pupil{Couch: c}
	key := func(a input.Action) input.Control {
		return c.App.Settings().Bindings.Of(input.SchemeAction{Scheme: input.ArrowsScheme, Action: a})[0]
	}
	if mouse {
		key = func(a input.Action) input.Control {
			return c.App.Settings().Bindings.Of(input.SchemeAction{Scheme: input.MouseScheme, Action: a})[0]
		}
	}
	point := func(to geom.Vec) {
		if seat := c.App.Report().Seats[0]; mouse {
			c.Point(seat.X+to.X*seat.Unit, seat.Y-to.Y*seat.Unit)
		}
	}
	p.steer = func(side float64) {
		p.set(side > 0, key(input.Right))
		point(geom.V(4, 0))
	}
	p.hold = func(a input.Action, down bool) { p.set(down, key(a)) }
	p.fire = func(at geom.Vec) {
		point(at)
		p.set(at != geom.Vec{}, key(input.Fire))
	}
	return p
}

func unit(v geom.Vec) geom.Vec { return v.Scale(1 / max(v.Len(), 1)) }

func onPad(c *hotseat.Couch) pupil {
	pad := c.Plug("pad")
	c.Frames(2)
	set := func(down bool, button input.Control) {
		if down {
			pad.Press(button)
		} else {
			pad.Release(button)
		}
	}
	buttons := map[input.Action]input.Control{input.Jump: input.PadBottom, input.Dash: input.LeftBumper}
	return pupil{
		Couch: c, steer: func(side float64) { pad.LeftStick(side, 0) },
		hold: func(a input.Action, down bool) { set(down, buttons[a]) },
		fire: func(at geom.Vec) {
			pad.RightStick(unit(at).X, unit(at).Y)
			set(at != geom.Vec{}, input.RightTrigger)
		},
	}
}

func onTouch(c *hotseat.Couch) pupil {
	c.Use(hotseat.Sizes[slices.IndexFunc(hotseat.Sizes, func(s hotseat.Size) bool { return s.Phone })])
	layout, _ := c.App.Hub().TouchControls()
	drag := func(finger int, stick *input.TouchStick, push geom.Vec) {
		if push == (geom.Vec{}) {
			c.Lift(finger)
			return
		}
		if !stick.Held {
			c.Touch(finger, stick.Centre.X, stick.Centre.Y)
			c.Frames(1)
		}
		c.Touch(finger, stick.Centre.X+push.X*stick.Radius, stick.Centre.Y-push.Y*stick.Radius)
	}
	return pupil{
		Couch: c, steer: func(side float64) { drag(1, &layout.Move, geom.V(side, 0)) },
		fire: func(at geom.Vec) { drag(2, &layout.Aim, unit(at)) },
		hold: func(a input.Action, down bool) {
			c.Lift(3)
			for _, b := range layout.Buttons {
				if down && b.Action == a {
					c.Touch(3, b.Centre.X, b.Centre.Y)
				}
			}
		},
	}
}

func (p pupil) press(a input.Action, frames int) {
	p.hold(a, true)
	p.Frames(frames)
	p.hold(a, false)
	p.Frames(3)
}

func (p pupil) room() string { return p.App.Report().Mode }

func (p pupil) x() float64 { return p.Brawler(0).Pos.X.Float() }

// playRoom does what a room's hints say, until it is won.
func (p pupil) playRoom(room string) {
	won := func() bool { return p.room() != room || p.View().Reason == sim.ObjectiveMet }
	switch room {
	case "lesson-gap":
		p.steer(1)
		for _, edge := range []float64{-7, 2} {
			p.Until("the edge", func() bool { return p.x() > edge && p.Brawler(0).Grounded })
			p.press(input.Jump, 18)
			if edge > 0 {
				p.press(input.Jump, 18)
			}
		}
	case "lesson-shot":
		p.Until("the dummies to fall", func() bool {
			for _, b := range p.View().Brawlers[1:] {
				if b.Status == sim.Alive {
					p.fire(geom.Of(b.Pos.Sub(p.Brawler(0).Pos)))
					break
				}
			}
			return won()
		})
	case "lesson-dash":
		p.steer(1)
		p.Until("the dummy", func() bool { return p.x() > -4 })
		p.steer(0)
		p.hold(input.Dash, true)
		p.Until("the word to let go", func() bool { return p.Says("Let go!") })
		p.hold(input.Dash, false)
	case "lesson-parry":
		p.press(input.Jump, 3)
		p.Until("the word to tap", func() bool { return p.Says("Tap now!") })
		p.Wait(time.Second / 4) // a person's reaction
		p.press(input.Dash, 5)
	case "lesson-fall":
		p.steer(1)
		p.Until("the word to jump", func() bool { return p.Says("Jump!") })
		p.Wait(time.Second / 4)
		p.press(input.Jump, 18)
	}
	p.Until("the end of "+room, won)
	p.steer(0)
	p.fire(geom.Vec{})
	p.Until("the next room", func() bool { return p.room() != room || p.App.Screen() != "lesson" })
	p.Frames(3)
}

func TestTheLessonIsFinishedOnEveryDevice(t *testing.T) {
	for name, device := range map[string]struct {
		take func(*hotseat.Couch) pupil
		dash string // as the lesson must name it
	}{
		"mouse": {func(c *hotseat.Couch) pupil { return onKeyboard(c, true) }, "Shift"},
		"keys":  {func(c *hotseat.Couch) pupil { return onKeyboard(c, false) }, ","},
		"pad":   {onPad, "B"},
		"touch": {onTouch, "Dash"},
	} {
		t.Run(name, func(t *testing.T) {
			saved := new(hotseat.TrialStore)
			c := hotseat.New(t, hotseat.Shipped(t), saved.Career)
			p := device.take(c)
			c.Wait(time.Second)
			if name == "touch" {
				c.Poke("New here? Learn to play")
			} else {
				c.Keys("ArrowRight", "Enter")
			}
			c.Expect("lesson")
			var rooms []string
			for c.Frames(3); c.App.Screen() == "lesson"; {
				rooms = append(rooms, p.room())
				if p.room() == "lesson-dash" && !slices.Contains(c.App.Report().Texts, device.dash) {
					t.Errorf("the lesson does not name %q: %q", device.dash, c.App.Report().Texts)
				}
				p.playRoom(p.room())
			}
			if len(rooms) != 5 || !saved.Progress.Taught || !c.Says("You are ready") {
				t.Errorf("after %v the progress is %+v, and the screen says %q",
					rooms, saved.Progress, c.App.Report().Texts)
			}
		})
	}
}

func TestNobodyDiesOrIsStuckInTheLesson(t *testing.T) {
	c := hotseat.New(t, hotseat.Shipped(t), new(hotseat.TrialStore).Career)
	for _, room := range c.Library.Trials {
		for _, key := range []input.Control{"A", "D", "Space"} {
			if !room.Lesson {
				continue
			}
			if err := c.App.PlayTrial(room.Name); err != nil {
				t.Fatal(err)
			}
			c.Frames(3)
			c.Press(key) // off either edge, or to stand in the line of fire
			for frame := 0; frame < 12*sim.TickRate && c.App.Report().Mode == room.Name; frame++ {
				if c.Frames(1); c.Brawler(0).Status != sim.Alive && c.View().Phase != sim.Over {
					t.Fatalf("holding %s in %s killed the player", key, room.Name)
				}
			}
			c.Release(key)
			c.Frames(2)
			if c.App.Report().Mode != room.Name || c.App.Screen() != "lesson" {
				continue // it was won
			}
			c.Keys("R")
			if c.View().Tick != 0 || c.Brawler(0).Stats.Deaths != 0 {
				t.Errorf("%s did not start again", room.Name)
			}
		}
	}
}

func TestOnlyTheFirstMatchAfterTheLessonHasATruce(t *testing.T) {
	saved := new(hotseat.TrialStore)
	truce := func(c *hotseat.Couch) (easy bool, waits bool) {
		c.App.Context().Home()
		c.Wait(time.Second)
		c.Click("Play")
		m, _ := screen.Find[*match.Screen](c.App.Context())
		c.Expect("match")
		return m.Session.Stage().Seats[1].Level == sim.Easy, m.Setup().Truce
	}
	c := hotseat.New(t, hotseat.Shipped(t), saved.Career)
	c.Keys("ArrowRight", "Enter")
	c.Expect("lesson")
	c.Keys("Escape") // one press skips it
	c.Expect("title")

	c = hotseat.New(t, hotseat.Shipped(t), saved.Career)
	if c.Says("New here") {
		t.Error("the lesson is offered again")
	}
	if easy, waits := truce(c); !easy || !waits {
		t.Errorf("the first match has easy bots: %v, and a truce: %v", easy, waits)
	}
	if _, waits := truce(c); waits {
		t.Error("the second match has a truce too")
	}
}

func TestEnterPassesOverTheLesson(t *testing.T) {
	saved := new(hotseat.TrialStore)
	c := hotseat.New(t, hotseat.Shipped(t), saved.Career)
	c.Control("New here? Learn to play")
	c.Keys("Enter")
	c.Expect("match")
	if !saved.Progress.Welcomed {
		t.Error("the lesson will be offered again")
	}
}
