package ui_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ringout/input"
	"ringout/input/virtual"
	"ringout/render/geom"
	"ringout/render/ui"
)

// bench runs one page, at a pixel to the point.
type bench struct {
	*virtual.Machine
	ui.UI
	hub  *input.Hub
	page ui.Page
	lay  func(u *ui.UI)
}

func newBench(lay func(u *ui.UI)) *bench {
	b := &bench{Machine: virtual.NewMachine(960, 540), hub: input.NewHub(&input.Bindings{}), lay: lay}
	b.run(1)
	return b
}

func (b *bench) run(frames int) {
	for range frames {
		frame := b.Poll()
		b.hub.Update(frame)
		b.Begin(b.hub, frame)
		b.Open(&b.page, b.hub.Menu(input.Anything))
		b.lay(&b.UI)
		b.End()
	}
}

func (b *bench) keys(keys ...input.Control) {
	for _, key := range keys {
		b.Tap(key)
		b.run(1)
	}
}

func (b *bench) selected() ui.Placed {
	controls := b.Outline().Controls
	return controls[slices.IndexFunc(controls, func(p ui.Placed) bool { return p.Focused })]
}

// list is *rows buttons in a window from y = 100 to 300. It notes which are chosen.
func list(rows *int, chosen *[]int) func(*ui.UI) {
	return func(u *ui.UI) {
		r := u.Scroll(geom.R(100, 100, 200, 200), ui.Rows(*rows, 44))
		for i := range *rows {
			if u.Button(ui.Top(&r, 44), ui.ID(strconv.Itoa(i)), strconv.Itoa(i)) {
				*chosen = append(*chosen, i)
			}
		}
		u.EndScroll()
	}
}

func TestAListScrollsToKeepTheSelectionInView(t *testing.T) {
	rows := 30
	b := newBench(list(&rows, new([]int)))
	for _, key := range []input.Control{"ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"} {
		b.keys(key)
		b.run(60)
		if p := b.selected(); p.Y-p.H/2 < 99 || p.Y+p.H/2 > 301 {
			t.Errorf("row %s is selected, at y = %.0f", p.Name, p.Y)
		}
	}
	if got := b.selected().Name; got != "0" {
		t.Errorf("round the end and back is row %s", got)
	}
}

func TestDraggingAListScrollsItAndChoosesNothing(t *testing.T) {
	rows, chosen := 30, []int{}
	b := newBench(list(&rows, &chosen))
	for y := 280.0; y >= 130; y -= 30 {
		b.Touch(0, 200, y)
		b.run(1)
	}
	b.Lift(0)
	b.run(2)
	for _, y := range []float64{50, 120} { // the first is over a row that has scrolled out of sight
		b.Touch(0, 200, y)
		b.run(1)
		b.Lift(0)
		b.run(2)
	}
	if !slices.Equal(chosen, []int{3}) {
		t.Errorf("chosen: %v, want only the row that was dragged to the top", chosen)
	}
}

func TestAClickMustEndWhereItBegan(t *testing.T) {
	rows, chosen := 2, []int{}
	b := newBench(list(&rows, &chosen))
	b.Point(200, 120)
	b.Press(input.MouseLeft)
	b.run(1)
	b.Point(200, 170)
	b.Release(input.MouseLeft)
	b.run(2)
	if len(chosen) > 0 {
		t.Errorf("chosen: %v", chosen)
	}
}

func TestTheSelectionPassesToANeighbourWhenItsControlGoes(t *testing.T) {
	rows := 3
	b := newBench(list(&rows, new([]int)))
	b.keys("ArrowDown", "ArrowDown")
	rows = 2
	b.run(1)
	if got := b.selected().Name; got != "1" {
		t.Errorf("row %s is selected", got)
	}
}

func TestALockedControlTakesNoInput(t *testing.T) {
	steps := 0
	b := newBench(func(u *ui.UI) {
		u.Lock(true)
		steps += u.Choice(geom.R(0, 0, 960, 540), "mode", "Mode", "Rumble")
	})
	b.Point(940, 200)
	b.keys(input.MouseLeft, "Enter", "ArrowRight")
	if steps != 0 || !slices.Contains(b.Outline().Texts, "Rumble") {
		t.Errorf("%d steps, showing %q", steps, b.Outline().Texts)
	}
}

func TestAParagraphKeepsEveryLetterWithinItsWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[a-zЖé/W \n]{0,40}`).Draw(t, "text")
		width := rapid.Float64Range(30, 400).Draw(t, "width")
		b := newBench(func(u *ui.UI) { u.Paragraph(geom.R(0, 0, width, 540), text, ui.Style{Size: 8}) })
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if out := b.Outline(); letters(strings.Join(out.Texts, "")) != letters(text) || len(out.Clipped) > 0 {
			t.Fatalf("set as %q, of which %q is clipped", out.Texts, out.Clipped)
		}
	})
}

func TestClippedTextIsReported(t *testing.T) {
	b := newBench(func(u *ui.UI) {
		u.Text(geom.R(0, 0, 300, 40), "fits", ui.Style{Size: 20})
		u.Text(geom.R(0, 0, 40, 40), "too long for its place", ui.Style{Size: 20})
		u.Text(geom.R(900, 0, 300, 40), "over the edge", ui.Style{Size: 20})
	})
	if got := b.Outline().Clipped; !slices.Equal(got, []string{"too long for its place", "over the edge"}) {
		t.Errorf("clipped: %q", got)
	}
}

func TestAToastComesOnceAndGoes(t *testing.T) {
	b := newBench(func(*ui.UI) {})
	b.Toast("Saved")
	b.Toast("Saved")
	if b.run(30); !slices.Equal(b.Outline().Texts, []string{"Saved"}) {
		t.Errorf("showing %q", b.Outline().Texts)
	}
	if b.run(300); len(b.Outline().Texts) > 0 {
		t.Errorf("still showing %q", b.Outline().Texts)
	}
}

func TestAToastKeepsBelowWhatItMustNotHide(t *testing.T) {
	const clock = 60
	b := newBench(func(u *ui.UI) { u.ToastsBelow(clock) })
	b.run(1)
	top := b.ToastsEnd()
	b.Toast("Saved")
	if b.run(30); top < clock || b.ToastsEnd() < top+30 {
		t.Errorf("the toast reaches from %v to %v, under a clock that ends at %v", top, b.ToastsEnd(), clock)
	}
}

func TestTheLabelsOfAFormGrowAlike(t *testing.T) {
	b := newBench(func(u *ui.UI) {
		form := geom.R(0, 0, 190, 500)
		for _, label := range []string{"Aim", "Move dead zone", "A label that is too long at any size"} {
			u.Text(ui.Top(&form, 40), label, ui.Style{Size: 18})
		}
	})
	b.LargerText = 0.5
	b.run(1)
	if sizes := b.Outline().TextSizes; sizes[0] != sizes[1] || sizes[0] <= 18 || sizes[2] >= 18 {
		t.Errorf("the sizes are %v", sizes)
	}
}

func TestParagraphsOnEqualCardsGrowAlike(t *testing.T) {
	b := newBench(func(u *ui.UI) {
		for i, text := range []string{"Shrink", "Stout, and much harder to knock away"} {
			u.Paragraph(ui.Cell(geom.R(0, 0, 440, 60), 2, 1, i), text, ui.Style{Size: 16})
		}
	})
	b.LargerText = 0.5
	b.run(2)
	if sizes := b.Outline().TextSizes; slices.Min(sizes) != slices.Max(sizes) || sizes[0] <= 16 {
		t.Errorf("the sizes are %v", sizes)
	}
}

func TestAFlickGlidesOnUntilATouchStopsIt(t *testing.T) {
	rows, chosen := 100, []int{}
	b := newBench(list(&rows, &chosen))
	top := func() float64 { return b.Outline().Controls[0].Y }
	swipe := func(rest int) (glided float64) {
		for y := 280.0; y > 120; y -= 20 {
			b.Touch(0, 200, y)
			b.run(1)
		}
		b.run(rest)
		b.Lift(0)
		b.run(2)
		from := top()
		b.run(10)
		return from - top()
	}
	if glided := swipe(30); glided != 0 {
		t.Errorf("after the finger has rested the list moves by %.0f", glided)
	}
	if glided := swipe(0); glided < 80 {
		t.Errorf("after a flick the list moves by %.0f", glided)
	}
	b.Touch(0, 200, 200)
	b.run(2)
	stopped := top()
	b.Lift(0)
	if b.run(10); top() != stopped || len(chosen) > 0 {
		t.Errorf("after a touch the list moves by %.0f, and %v are chosen", stopped-top(), chosen)
	}
}
