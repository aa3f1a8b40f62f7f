package scenes_test

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/sound"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/sim"
)

// inGym starts the lobby's match in the gym.
func inGym(c *hotseat.Couch) {
	for c.Control("Map").Value != "Gym" {
		row := c.Control("Map")
		c.Point(row.X+row.W*0.45, row.Y)
		c.Keys(input.MouseLeft)
	}
	c.Click("Start")
	c.Fight()
}

func TestTheShotPassesThroughTheCrosshairInTheLowerRightPane(t *testing.T) {
	c := hotseat.New(t)
	first, second := c.Plug("twin"), c.Plug("twin")
	c.Frames(1)
	c.Buttons(first, input.DpadDown)
	padHand(t, c, first).choose("Lobby")
	c.Buttons(second, input.PadBottom)
	c.Keys("Period", "Space")
	inGym(c)

	c.Screen, c.Density = input.Point{X: 3000, Y: 1800}, 2
	cursor := geom.V(2800, 1000)
	c.Point(cursor.X, cursor.Y)
	c.Wait(3 * time.Second)
	seat := c.App.Report().Seats[3]
	if want := image.Rect(1500, 900, 3000, 1800); seat.Pane != want {
		t.Fatalf("the mouse's pane is %v, want %v", seat.Pane, want)
	}
	c.Tap(input.MouseLeft)
	c.Frames(1)
	shot, centre := c.View().Bullets[0], geom.Of(c.Brawler(3).Pos)
	toScreen := geom.Upright(geom.V(seat.X, seat.Y), seat.Unit).Move(centre.Scale(-1))
	from, along := toScreen.Point(geom.Of(shot.Pos)), toScreen.Dir(geom.Of(shot.Vel)).Unit()
	if miss := cursor.Sub(from).Cross(along); math.Abs(miss) > 3 || cursor.Sub(from).Dot(along) < 0 {
		t.Errorf("the shot passes %.1f pixels from the crosshair", miss)
	}
}

func TestPanesStayPutWhenSomeoneFalls(t *testing.T) {
	c := hotseat.New(t)
	setup := hotseat.People(3)
	setup.Mode = "brawl"
	c.Play(setup)
	before := c.App.Report().Seats
	c.Press("A")
	c.Until("the last life to go", func() bool {
		for i, seat := range c.App.Report().Seats {
			if seat.Pane != before[i].Pane {
				t.Fatalf("pane %d went from %v to %v", i, before[i].Pane, seat.Pane)
			}
		}
		if c.Brawler(0).Grounded && c.Brawler(0).Vel.X == 0 {
			c.Tap("Space") // over whoever is in the way
		}
		return c.Brawler(0).Status == sim.Out
	})
}

func TestTheSharedCameraKeepsEveryoneInView(t *testing.T) {
	c := hotseat.New(t)
	c.Play(hotseat.People(2))
	c.Keys("Escape")
	c.Click("Settings")
	c.Click("Camera") // from the split screen, by way of the automatic camera
	c.Click("Camera")
	c.Keys("Escape", "Escape")
	c.Press("A", "ArrowRight")
	screen := image.Rect(0, 0, 1280, 720)
	for range 75 {
		c.Frames(1)
		for _, seat := range c.App.Report().Seats {
			if at := image.Pt(int(seat.X), int(seat.Y)); seat.Pane != screen || !at.In(screen) {
				t.Fatalf("on tick %d player %d is at %v in %v", c.View().Tick, seat.Player, at, seat.Pane)
			}
		}
	}
}

func TestMotionIsEvenBetweenTicks(t *testing.T) {
	for _, fps := range []time.Duration{30, 144, 240} {
		c := hotseat.New(t)
		c.Play(hotseat.People(2))
		c.Elapsed = time.Second / fps
		c.Press("ArrowRight")
		c.Wait(time.Second)
		// A camera that follows at a steady speed holds its brawler still, unless
		// either of them moves in steps.
		var steps []float64
		for range fps / 4 {
			from := c.App.Report().Seats[1].X
			c.Frames(1)
			steps = append(steps, c.App.Report().Seats[1].X-from)
		}
		if jitter := slices.Max(steps) - slices.Min(steps); jitter > 0.5 {
			t.Errorf("at %d frames a second the brawler's step varies by %.2f pixels", fps, jitter)
		}
	}
}

func TestMenusAndMatchesAreHeard(t *testing.T) {
	speaker := sound.Offline()
	c := hotseat.New(t, func(h *scenes.Host) { h.Speaker, h.Settings.Music = speaker, 0 })
	second := make([]sound.Sample, sound.SampleRate)
	heard := func() bool {
		speaker.Render(second)
		return slices.ContainsFunc(second, func(f sound.Sample) bool { return f[0] > 0.01 })
	}
	if c.Wait(5 * time.Second); heard() {
		t.Error("the bots behind the title make noise")
	}
	if c.Keys("ArrowDown"); !heard() {
		t.Error("moving the selection is silent")
	}
	if c.Play(hotseat.People(1)); !heard() {
		t.Error("the countdown is silent")
	}
	heard() // its echo
	if c.Keys(input.MouseLeft); !heard() {
		t.Error("a shot is silent")
	}
	c.Press("ShiftLeft")
	c.Wait(time.Second)
	c.Keys("Escape")
	if heard(); heard() {
		t.Error("the charge goes on sounding in the pause")
	}
}

func TestAFrameOfAMatchAllocatesNothing(t *testing.T) {
	c := hotseat.New(t)
	c.Keys("Enter")
	c.Reach("results") // after which there are no hints to word
	c.Keys("Enter")
	c.Wait(20 * time.Second)
	frame := c.Poll()
	if n := testing.AllocsPerRun(300, func() { c.App.Update(frame) }); n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestTheReplayScreensDoNotAllocateInEveryFrame(t *testing.T) {
	file, _ := botMatch(t, 2)
	c := hotseat.New(t, withEveryEntry(file))
	for _, name := range []string{"More", "Replays", "match"} {
		c.Click(name)
		wantNoAllocation(t, c, c.App.Screen())
	}
}

func BenchmarkEnterToMatch(b *testing.B) {
	c := hotseat.New(b)
	for b.Loop() {
		c.Keys("Enter")
		c.App.Close()
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, button := range []string{"Play", "Lobby", "Settings"} {
		b.Run(button, func(b *testing.B) {
			c := hotseat.New(b)
			c.Click(button)
			frame := c.Poll()
			for b.Loop() {
				c.App.Update(frame)
			}
		})
	}
}

// This is the example in docs/testing.md.
func TestEachPadMovesItsOwnBrawler(t *testing.T) {
	c := hotseat.New(t)
	_, second := c.Plug("twin"), c.Plug("twin")
	c.Play(hotseat.People(3)) // seats the keyboard, then the pads

	second.LeftStick(1, 0)
	c.Wait(time.Second / 2)

	if still, running := c.Brawler(1).Vel.X, c.Brawler(2).Vel.X; still != 0 || running <= 0 {
		t.Errorf("the pads' brawlers run at %v and %v", still, running)
	}
}
