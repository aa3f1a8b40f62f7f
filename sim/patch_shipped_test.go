package sim_test

import (
	"math"
	"slices"
	"testing"

	"ringout/sim"
)

func withShippedPatches(p *plan) {
	p.Perks, p.Catalog.Variants = shipped().Perks, shipped().Variants
}

// shippedContent goes before the options that edit content. Nobody has a shield.
func shippedContent(p *plan) {
	p.library, p.Catalog = shipped(), plannedFrom(shipped()).Catalog
	withShippedPatches(p)
	p.rules().Shield = 0
}

// claim is one thing that a patch promises: that it moves a measure of a scene one way, by a tenth at least.
type claim struct {
	scene   scene
	measure func(*match) float64
	rises   bool
}

// scene is three seconds of play.
type scene struct {
	script  string
	options []option
}

func (s scene) play(t *testing.T, patch option) *match {
	t.Helper()
	return play(t, 3*sim.TickRate, s.script, slices.Concat([]option{shippedContent}, s.options, []option{patch})...)
}

func scripted(script string, options ...option) scene { return scene{script, options} }
func more(s scene, m func(*match) float64) claim      { return claim{s, m, true} }
func less(s scene, m func(*match) float64) claim      { return claim{s, m, false} }

func countOf(kind sim.EventType) func(*match) float64 {
	return func(m *match) float64 { return float64(len(m.events(kind))) }
}

func powerOf(kind sim.EventType) func(*match) float64 {
	return func(m *match) (most float64) {
		for _, e := range m.events(kind) {
			most = max(most, e.Power.Float())
		}
		return most
	}
}

func peak(measure func(*sim.View) float64) func(*match) float64 {
	return func(m *match) (most float64) {
		for i := range m.views {
			most = max(most, measure(&m.views[i]))
		}
		return most
	}
}

func moved(player int) func(*match) float64 {
	return func(m *match) float64 { return math.Abs(m.end(player).x - m.at(0, player).x) }
}

func hurt(player int) func(*match) float64 {
	return func(m *match) float64 { return m.at(0, player).health - m.end(player).health }
}

// holds is 1 if the first player starts with just these weapons.
func holds(names ...string) func(*match) float64 {
	return func(m *match) float64 {
		var held []string
		for b := m.at(0, 0); len(held) < int(b.Carried); {
			held = append(held, m.Weapons[b.Slots[len(held)].Weapon].Name)
		}
		if slices.Equal(held, names) {
			return 1
		}
		return 0
	}
}

// dropped is the share of the props that are of some kinds.
func dropped(kinds ...string) func(*match) float64 {
	return func(m *match) (share float64) {
		props := m.last().Props
		for _, p := range props {
			if slices.Contains(kinds, m.Props[p.Kind].Name) {
				share += 1 / float64(len(props))
			}
		}
		return share
	}
}

func shippedClaims() map[string][]claim {
	var (
		alone, duel = brawlersAt(0), brawlersAt(0, 4)
		idle        = scripted("", alone)
		shot        = scripted("1 0 fire aim=0", alone)
		hit         = scripted("1-20 0 fire aim=0", duel)
		firing      = scripted("1-60 0 fire aim=0", alone)
		atWall      = scripted("1 0 fire aim=0", alone, thinWall(8))
		rocket      = scripted("1 0 fire aim=0", alone, armed("bazooka"), thinWall(12))
		throw       = scripted("1 0 grenade aim=40", alone)
		throwing    = scripted("1-180 0 grenade aim=40", alone)
		jumping     = scripted("1-20 0 jump\n22-40 0 jump\n42-60 0 jump\n62-80 0 jump", alone)
		flying      = scripted("1-20 0 jump\n22-180 0 jump", alone)
		running     = scripted("1-90 0 right", alone)
		charging    = scripted("1-55 0 attack aim=0", alone)
		dash        = scripted("1-60 0 attack aim=0", duel)
		dashed      = scripted("1-60 1 attack aim=180", duel)
		mending     = scripted("1-6 1 fire aim=180", duel)
		ballsOnly   = func(p *plan) { p.Map.PropKinds = []sim.PropKindID{0} }
		raining     = scripted("", alone, propZone(5, 10, 30, 12), prop("cube", -9, 1), ballsOnly)
		armoury     = scripted("1-30 0 right", alone, pickup("harpoon", 2, 0.9))

		bullets = peak(func(v *sim.View) float64 { return float64(len(v.Bullets)) })
		props   = peak(func(v *sim.View) float64 { return float64(len(v.Props)) })
		top     = func(m *match) float64 { return m.most(0, 0, height) }
		stature = func(m *match) float64 { return m.at(0, 0).y }
		health  = func(m *match) float64 { return m.at(0, 0).health }
		rounds  = func(m *match) float64 { return float64(m.at(0, 0).ammo) }
		aloft   = func(m *match) float64 { return m.at(150, 0).y }
		stuck   = peak(func(v *sim.View) float64 {
			return float64(slices.IndexFunc(v.Bullets, func(b sim.BulletView) bool { return b.Stuck }) + 1)
		})
	)
	only := func(weapons ...string) []claim {
		return []claim{more(idle, holds(weapons...)), less(armoury, countOf(sim.PickedUp)), less(throw, bullets)}
	}
	return map[string][]claim{
		"bandolier":        {more(throwing, countOf(sim.Thrown))},
		"big-bang":         {more(throw, powerOf(sim.Blasted)), more(rocket, powerOf(sim.Blasted))},
		"big-heart":        {more(idle, health), more(idle, stature)},
		"cluster-grenades": {more(throw, countOf(sim.Blasted))},
		"drill-rounds":     {more(scripted("1 0 fire aim=0", brawlersAt(0, 4, 8)), hurt(2))},
		"drum-magazine":    {more(idle, rounds)},
		"earthquake":       {more(scripted("1-20 0 jump\n25 0 down", brawlersAt(0, 4)), hurt(1))},
		"extra-jump":       {more(jumping, top)},
		"firecrackers":     {more(atWall, countOf(sim.Blasted)), more(hit, hurt(1))},
		"hair-trigger":     {more(firing, countOf(sim.Shot))},
		"haymaker":         {more(dash, moved(1))},
		"heavy-artillery":  {more(idle, holds("machine-gun", "shotgun", "homing-missile"))},
		"heavy-rounds":     {more(hit, moved(1))},
		"heavyweight":      {less(dashed, moved(0))},
		"jetpack":          {more(flying, top)},
		"pocket-size":      {less(idle, stature), less(scripted("1 1 fire aim=170", duel), hurt(0))},
		"quick-charge":     {more(charging, powerOf(sim.Dashed))},
		"quick-feet":       {more(running, moved(0))},
		"seekers":          {more(scripted("1 0 fire aim=10", brawlersAt(0, 11)), hurt(1))},
		"self-repair":      {less(mending, hurt(0))},
		"split-shot":       {more(shot, bullets), less(hit, powerOf(sim.Struck))},
		"sticky-grenades":  {more(scripted("1 0 grenade aim=0", alone, thinWall(6)), stuck)},
		"trick-shots":      {more(atWall, countOf(sim.Bounced))},
		"twin-grenades":    {more(throw, bullets)},

		"barrels-only":  {more(raining, dropped("barrel")), less(raining, dropped("ball", "cube"))},
		"crate-storm":   {more(raining, props), more(raining, dropped("crate", "bouncy"))},
		"giants":        {more(idle, stature)},
		"grenade-party": {more(throw, bullets), more(throwing, countOf(sim.Thrown))},
		"home-run":      {more(hit, moved(1)), more(dash, moved(1))},
		"ice":           {less(scripted("1-10 0 right", alone), func(m *match) float64 { return m.at(10, 0).vx })},
		"kickback":      {more(firing, moved(0))},
		"low-gravity":   {more(flying, top)},
		"one-shot":      {less(idle, rounds), more(hit, countOf(sim.Killed))},
		"pinball":       {more(atWall, countOf(sim.Bounced))},
		"rockets-only":  only("bazooka"),
		"snipers":       only("railgun", "sniper-rifle"),
		"swords":        only("sword", "hammer"),
		"tiny":          {less(idle, stature)},
		"turbo": {
			more(running, moved(0)), more(firing, countOf(sim.Shot)), more(charging, powerOf(sim.Dashed)),
		},
		"wings": {more(jumping, top), more(flying, aloft)},
	}
}

func TestEachShippedPerkAndVariantDoesWhatItSays(t *testing.T) {
	claims, lib := shippedClaims(), shipped()
	check := func(name string, patch option) {
		if len(claims[name]) == 0 {
			t.Errorf("%s has no test", name)
		}
		for i, c := range claims[name] {
			without, with := c.measure(c.scene.play(t, func(*plan) {})), c.measure(c.scene.play(t, patch))
			low, high := without, with
			if !c.rises {
				low, high = with, without
			}
			if high <= low*1.09 {
				t.Errorf("%s, claim %d: %.2f with it, and %.2f without", name, i, with, without)
			}
		}
	}
	for _, p := range lib.Perks {
		check(p.Name, perks(0, p.Name))
	}
	for _, v := range lib.Variants {
		check(v.Name, variants(v.Name))
	}
}

func TestTheLargestBrawlerStartsClearOfEveryShippedMap(t *testing.T) {
	for _, arena := range shipped().Maps() {
		players := min(len(arena.Spawns), arena.MaxPlayers)
		p := planned(shippedContent, builtinMap(arena.Name), seats(players), variants("giants"))
		for i := range p.Seats {
			perks(i, "big-heart", "big-heart", "heavyweight", "heavyweight")(p)
		}
		s, w := p.begin(t)
		start := new(sim.World)
		*start = *w
		for range sim.TickRate / 2 {
			s.Step(w, make([]sim.Input, len(p.Seats)))
		}
		for i := range sim.PlayerID(len(p.Seats)) {
			from, to := start.Body(i).Pos, w.Body(i).Pos
			if w.Players[i].Stats.Deaths > 0 || (to.Y-from.Y).Float() > 2 {
				t.Errorf("%s: seat %d went from %v to %v", arena.Name, i, from, to)
			}
		}
	}
}
