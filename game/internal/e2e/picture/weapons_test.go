//go:build e2e

package picture_test

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"testing"

	"ringout/assets"
	"ringout/render"
	"ringout/render/geom"
	"ringout/scenes/studio"
	"ringout/sim"
	"ringout/sim/fixed"
)

var sheetFile = flag.String("sheet", "", "write the frames of every weapon firing to this PNG file")

// A frame of the sheet, in pixels.
const frameWidth, frameHeight = 500, 250

// firingRange is one brawler with a weapon, and another to shoot at.
type firingRange struct {
	*render.Arena
	rules *sim.Sim
	world sim.World
	view  sim.View
	aim   fixed.Angle
}

func newFiringRange(t *testing.T, lib *assets.Library, weapon sim.WeaponID, walls ...geom.Rect) *firingRange {
	t.Helper()
	content, err := lib.Content("skyline")
	if err != nil {
		t.Fatal(err)
	}
	content.Characters, content.Modes = slices.Clone(content.Characters), slices.Clone(content.Modes)
	content.Characters[0].Weapons, content.Modes[0].Shield = []sim.WeaponID{weapon}, 0
	w, m := &content.Weapons[weapon], &content.Map
	traits, r := content.WeaponTraits(w), new(firingRange)
	box := func(x0, y0, x1, y1 float64) sim.Solid {
		corners := []fixed.Vec{at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1)}
		return sim.Solid{Outline: corners, Parts: [][]fixed.Vec{corners}}
	}
	m.Solids, m.Machines, m.Pickups, m.Props = []sim.Solid{box(-12, -3, 12, 0), box(-2, 5, 3, 6)}, nil, nil, nil
	for _, wall := range walls {
		m.Solids = append(m.Solids, box(wall.Min.X, wall.Min.Y, wall.Max.X, wall.Max.Y))
	}
	m.Spawns = []fixed.Vec{at(-4, 0), at(3.8, 0)}
	switch {
	case traits.Melee:
		m.Spawns[1] = at(-1, 0)
	case traits.Rope, traits.Homing > 0:
		r.aim = fixed.Degrees(35 * fixed.One)
	case traits.Lift > 0:
		m.Props, r.aim = []sim.PlacedProp{{Pos: at(0, 1)}}, fixed.Degrees(15*fixed.One)
	case content.Bullets[w.Bullet].Gravity > 0:
		r.aim = fixed.Degrees(5 * fixed.One)
	}
	seat := sim.Seat{Character: content.Characters[0].Name, Level: sim.Easy}
	setup := sim.Setup{Mode: content.Modes[0].Name, Seats: []sim.Seat{seat, seat}}
	setup.Seats[1].Colour = 1
	if r.rules, err = sim.New(content, setup); err != nil {
		t.Fatal(err)
	}
	r.rules.Begin(&r.world)
	r.Arena = render.NewArena(r.rules.Stage())
	r.Shake, r.HUD = 0, false
	r.play(40, 0)
	return r
}

func (r *firingRange) play(ticks sim.Ticks, buttons sim.Buttons) {
	for range ticks {
		events := r.rules.Step(&r.world, []sim.Input{{Aim: r.aim, Buttons: buttons}, {Aim: fixed.HalfTurn}})
		r.rules.FillView(&r.world, events, &r.view)
		r.Show(&r.view)
		r.Update(image.Rectangle{Max: studio.Window}, 1, 1.0/sim.TickRate)
	}
}

func (r *firingRange) frame() *image.RGBA {
	corner := r.ToScreen(0, geom.V(-0.2, 2.3)).Sub(geom.V(frameWidth/2, frameHeight/2))
	frame := image.NewRGBA(image.Rect(0, 0, frameWidth, frameHeight))
	screen := studio.Screenshot(studio.Window, r.Draw)
	draw.Draw(frame, frame.Rect, screen, image.Pt(int(corner.X), int(corner.Y)), draw.Src)
	return frame
}

// film gives two frames of a weapon at work: early and late, or wound up and let go.
func (r *firingRange) film(traits sim.Traits) (frames [2]*image.RGBA) {
	if traits.Charge > 0 || traits.Lift > 0 {
		r.play(45, sim.Fire)
		frames[0] = r.frame()
		r.play(30, sim.Fire)
		r.play(4, 0)
	} else {
		r.play(5+traits.SpinUp/2, sim.Fire)
		frames[0] = r.frame()
		r.play(22+20*sim.Ticks(min(traits.Shards, 1))+30*sim.Ticks(min(traits.Trap, 1)), sim.Fire)
	}
	frames[1] = r.frame()
	return frames
}

func TestEveryWeaponIsToldFromTheOthersWhenItFires(t *testing.T) {
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	const columns = 4
	sheet := image.NewRGBA(image.Rect(0, 0, columns*frameWidth, (2*len(lib.Weapons)+columns-1)/columns*frameHeight))
	looks, shots := map[string]string{}, []*image.RGBA{}
	for i, w := range lib.Weapons {
		if other, taken := looks[w.Look]; taken {
			t.Errorf("%s has the look of %s", w.Name, other)
		}
		looks[w.Look] = w.Name
		frames := newFiringRange(t, lib, sim.WeaponID(i)).film(lib.WeaponTraits(&w))
		for j, frame := range frames {
			n := 2*i + j
			corner := image.Pt(n%columns*frameWidth, n/columns*frameHeight)
			draw.Draw(sheet, frame.Rect.Add(corner), frame, image.Point{}, draw.Src)
		}
		for j, other := range shots {
			if count, _ := changed(frames[0], other, other.Rect); count < 300 {
				t.Errorf("%s differs from %s in %d pixels", w.Name, lib.Weapons[j].Name, count)
			}
		}
		shots = append(shots, frames[0])
	}
	if *sheetFile == "" {
		return
	}
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(*sheetFile, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestASightLineEndsAtAWall(t *testing.T) {
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	sniper, err := sim.Find(lib.Weapons, "weapon", "sniper-rifle")
	if err != nil {
		t.Fatal(err)
	}
	redBeyond := func(walls ...geom.Rect) int {
		var shots [2]*image.RGBA
		var beyond geom.Rect
		for i, buttons := range []sim.Buttons{0, sim.Fire} {
			r := newFiringRange(t, lib, sim.WeaponID(sniper), walls...)
			r.play(80, buttons)
			shots[i] = studio.Screenshot(studio.Window, r.Draw)
			beyond = geom.Bound(r.ToScreen(0, geom.V(0.5, 0)), r.ToScreen(0, geom.V(2.5, 2)))
		}
		count, _ := changed(shots[0], shots[1], beyond.Image())
		return count
	}
	if open, walled := redBeyond(), redBeyond(geom.R(-1, 0, 1, 3)); open < 50 || walled > 0 {
		t.Errorf("the line changes %d pixels in the open, and %d behind a wall", open, walled)
	}
}
