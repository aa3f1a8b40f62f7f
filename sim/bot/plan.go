package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// plan is whom a bot fights, in what mood, and from where.
type plan struct {
	foe      sim.PlayerID
	foePos   fixed.Vec // where it is believed to be
	rechoose sim.Timer

	mood    mood
	moodEnd sim.Timer
	errand  fixed.Vec // where fetching or roaming leads
	pickup  int       // what is being fetched

	goal    nav.Place
	goalEnd sim.Timer

	post      fixed.Num // the x that it has been near for a while
	bored     sim.Timer
	fidgeting sim.Timer
}

type mood uint8

const (
	duelling mood = iota // shoot from the range that the gun likes
	rushing              // charge a dash, then get the foe between itself and an edge
	fetching             // go for a pickup
	hiding               // keep away until health comes back
	roaming              // see another part of the map
)

func (b *bot) chooseMood() {
	if b.moodEnd.Running(b.now) && !b.moodSpent() {
		return
	}
	mode, armed := b.sim.Mode(), b.me.Carried() > 0
	sight := b.anySight()
	hurt := b.me.Health < b.character.Health.Full/3
	b.moodEnd, b.goalEnd = b.now.After(b.ticks(2*sim.TickRate, 4*sim.TickRate)), 0
	switch {
	case mode.Guns && (!armed || b.chance(b.temper.greedy)) && b.choosePickup():
		b.setOut(fetching)
	case b.foe == sim.Nobody || b.chance(8) && distance(b.body.Pos, sight) < 35*fixed.One:
		b.errand = sight
		b.setOut(roaming)
	case hurt && b.mood != hiding && !b.chance(b.temper.rash):
		b.mood = hiding
	case mode.Dash && (!armed || b.closing() || b.chance(b.temper.rash)):
		b.mood, b.moodEnd = rushing, b.now.After(b.character.Dash.Charge+4*sim.TickRate)
	default:
		b.mood = duelling
	}
}

func (b *bot) anySight() fixed.Vec { return b.sights[b.rand.Below(len(b.sights))] }

// setOut starts an errand, and allows it time for a roundabout way.
func (b *bot) setOut(m mood) {
	const perUnit = sim.TickRate / 3
	b.mood, b.moodEnd = m, b.now.After(5*sim.TickRate+sim.Ticks(distance(b.body.Pos, b.errand).Round())*perUnit)
}

// moodSpent reports whether a mood has lost its point before its time.
func (b *bot) moodSpent() bool {
	switch b.mood {
	case fetching:
		return b.world.Pickups[b.pickup].Running(b.now) || b.arrived()
	case roaming:
		return b.arrived() || b.foe != sim.Nobody && distance(b.body.Pos, b.foePos) < 5*fixed.One
	default:
		return b.foe == sim.Nobody || b.me.Attack.Active.Running(b.now)
	}
}

func (b *bot) arrived() bool {
	d := b.errand.Sub(b.body.Pos)
	return d.X.Abs() < fixed.Half && d.Y.Abs() < b.character.HalfHeight()+fixed.Half
}

// choosePickup looks for a near one whose weapon it lacks.
func (b *bot) choosePickup() (found bool) {
	least := b.rand.Between(8*fixed.One, 28*fixed.One)
	for i, p := range b.sim.Content().Map.Pickups {
		if d := distance(b.body.Pos, p.Pos); d < least && !b.world.Pickups[i].Running(b.now) && !b.carries(p.Weapon) {
			b.pickup, b.errand, least, found = i, p.Pos, d, true
		}
	}
	return found
}

func (b *bot) carries(weapon sim.WeaponID) bool {
	for _, slot := range b.me.Slots {
		if slot.Used && slot.Weapon == weapon {
			return true
		}
	}
	return false
}

// chooseGoal decides where to stand: the objective comes before the mood, and staying in bounds before both.
func (b *bot) chooseGoal() {
	switch {
	case b.fidget(), b.playHill(), b.playBall():
	case b.mood == fetching, b.mood == roaming:
		b.runErrand()
	case b.closing(), b.mood == rushing && b.me.Carried() == 0:
		b.stalk()
	case !b.goalEnd.Running(b.now):
		b.takeStance()
	}
	b.keepInBounds()
}

func (b *bot) headFor(p fixed.Vec) { b.goal = b.nav.Locate(p, b.now) }

func (b *bot) runErrand() {
	b.headFor(b.errand)
	if d := b.errand.Sub(b.body.Pos); d.X.Abs() < 2*fixed.One && d.Y > b.character.HalfHeight() && b.leg.From == b.goal {
		b.hop(d.Y) // it hangs in the air
	}
}
