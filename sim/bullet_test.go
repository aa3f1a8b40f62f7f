package sim_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/sim"
)

// modded gives the first player a weapon from the text of its file, in both slots.
func modded(t *testing.T, weapon string) option {
	t.Helper()
	lib, err := assets.LoadFS(frozen.Files(), fstest.MapFS{
		"weapons/mod.toml":       {Data: []byte(weapon)},
		"characters/modder.toml": {Data: []byte("extends = 'ranger'\nweapons = ['mod', 'mod']")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return func(p *plan) { p.Catalog, p.Seats[0].Character = lib.Catalog, "modder" }
}

func TestAFireRateNeedNotDivideTheTickRate(t *testing.T) {
	for _, rate := range []float64{1.3, 7, 25, 40, 59} {
		gun := modded(t, fmt.Sprintf("extends = 'machine-gun'\nammo = 10000\nfire_rate = %v", rate))
		held := play(t, 600, "1-600 0 fire aim=90", brawlersAt(0), gun)
		equal(t, fmt.Sprint("shots in ten seconds at ", rate), len(held.events(sim.Shot)), int(rate*10))

		swapping := "1-600 0 fire aim=90\n"
		for tick := 2; tick < 600; tick += 2 {
			swapping += fmt.Sprintf("%d 0 next\n", tick)
		}
		swapped := play(t, 600, swapping, brawlersAt(0), gun)
		between(t, "shots while switching", float64(len(swapped.events(sim.Shot))), 1, rate*10)
	}
}

const confetti = `extends = "shotgun"
fire_rate = 60
ammo = 10000
recoil = 0
pattern = { kind = "spread", bullets = 16, angle = 10 }
bullet.range = 60`

func TestNoPlayerTakesTheBulletsThatAnotherNeeds(t *testing.T) {
	const text = "130-700 0 aim=90 fire\n300-700 1 aim=90 fire\n400 1 grenade\n500 0 grenade"
	for _, idle := range []int{0, sim.MaxPlayers - 2} {
		m := play(t, 700, text, brawlersAt(-30, 30), spawnPoint(0, 0), seats(idle), modded(t, confetti))
		var shots int32
		for _, e := range m.events(sim.Shot) {
			if e.Player == 1 {
				shots++
			}
		}
		equal(t, "the other player's shots", shots, 72)
		equal(t, "its bullets", m.end(1).Stats.Bullets, shots)
		m.wantTicks(sim.Blasted, 460, 560)
	}
}

const mineLayer = "extends = 'sticky-launcher'\nammo = 10000\nfire_rate = 60\nrecoil = 0\nbullet.fuse = 0"

func TestABulletWithoutAFuseNeverBursts(t *testing.T) {
	m := play(t, 3800, "1 0 fire aim=-30", brawlersAt(0), modded(t, mineLayer))
	m.wantTicks(sim.Blasted)
	equal(t, "bullets", len(m.last().Bullets), 1)
}

func TestBulletsThatNeverEndJamNoGun(t *testing.T) {
	m := play(t, 700, "1-700 0 fire aim=-30", brawlersAt(0), modded(t, mineLayer))
	equal(t, "bullets fired", m.end(0).Stats.Bullets, 700)
	equal(t, "the oldest left", m.last().Bullets[0].ID, 700-sim.MaxBullets+1)
}

func TestNobodyFliesByLiftingWhatTheyStandOn(t *testing.T) {
	lifter := "extends = 'wind-cannon'\nrecoil = 0\nfire_rate = 3\nbullet.push = 0\nbullet.impact.lift = 30"
	for _, weapon := range []string{"extends = 'harpoon'", lifter} {
		gun := modded(t, weapon)
		for _, aim := range []int{-90, -80, -100} {
			text := fmt.Sprintf("130-400 0 aim=%d fire", aim)
			for name, underfoot := range map[string]option{
				"ball": prop("ball", 0, 0.5), "cube": prop("cube", 0, 0.5), "brawler": brawler(0, 0),
			} {
				m := play(t, 400, text, brawler(0, 1.9), underfoot, gun)
				between(t, fmt.Sprintf("height on a %s at %d°", name, aim), m.most(130, 0, height), 0, 5)
			}
		}
	}
}

func TestAHarpoonFromFirmGroundLiftsItsCatch(t *testing.T) {
	m := play(t, 170, "130 0 aim=-90 fire", brawler(0, 8), brawler(0, 0), platform(-2, 2, 8), armed("harpoon"))
	between(t, "the catch's height", m.most(130, 1, height), 2, 12)
}

func TestABlastReachesWhateverPartIsInSight(t *testing.T) {
	const text = "130 0 aim=-90 grenade\n132-200 0 left"
	kerb := play(t, 200, text, brawlersAt(0, 3), block(0.45, 0, 0.75, 0.2))
	between(t, "damage behind a kerb", 100-kerb.end(1).health, 28, 30)
	wall := play(t, 200, text, brawlersAt(0, 3), block(2.5, 0, 2.6, 1.9))
	equal(t, "health against a wall as tall as itself", wall.end(1).health, 100)
}
