// Scene times sim/phys on one benchmark scene and prints the result as a line of
// JSON; ../README.md has both formats. It knows nothing of the game.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"time"

	"ringout/sim/phys"
)

type result struct {
	Engine    string       `json:"engine"`
	UsPerTick float64      `json:"us_per_tick"`
	RayHits   int          `json:"ray_hits"`
	Poses     [][3]float64 `json:"poses"`
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "scene:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: make -s bench-scene SCENE=FILE")
	}
	text, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	sc, err := parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	best := sc.play()
	for range 2 {
		if again := sc.play(); again.UsPerTick < best.UsPerTick {
			best = again
		}
	}
	return json.NewEncoder(os.Stdout).Encode(best)
}

// play runs the scene once, in a new world.
func (sc *scene) play() result {
	bodies := append([]phys.Body(nil), sc.bodies...)
	state := &phys.State{Bodies: bodies, Contacts: make([]phys.Contact, 4*len(bodies))}
	state.Anchors = make([]phys.Anchor, len(bodies))
	state.Broken = make(phys.BitSet, sc.joints/64+1)
	if sc.sleep {
		state.Sleep = make([]phys.Sleep, len(bodies))
	}
	solver := phys.NewSolver(sc.space, len(bodies))
	kicks, nextRay, hits := sc.kicks, 0, 0

	runtime.GC() // of the set-up: in wasm a collection that has begun would never end, since nothing here waits
	start := time.Now()
	for tick := range sc.ticks {
		for ; len(kicks) > 0 && kicks[0].tick <= tick; kicks = kicks[1:] {
			b := &bodies[kicks[0].body]
			b.Vel = b.Vel.Add(kicks[0].vel)
		}
		solver.Step(state)
		for range sc.raysPerTick {
			ray := &sc.rays[nextRay]
			if hit, ok := solver.Cast(ray[0], ray[1], phys.Filter{}); ok && hit.Fraction > 0 {
				hits++
			}
			if nextRay++; nextRay == len(sc.rays) {
				nextRay = 0
			}
		}
	}
	spent := time.Since(start)

	poses := make([][3]float64, len(bodies))
	for i, b := range bodies {
		poses[i] = [3]float64{b.Pos.X.Float(), b.Pos.Y.Float(), math.Atan2(b.Rot.Y.Float(), b.Rot.X.Float())}
	}
	return result{"ringout", spent.Seconds() * 1e6 / float64(sc.ticks), hits, poses}
}
