package balance

import (
	"cmp"
	"slices"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
)

// habitDelay is how late a habit's exact aim is, as a person's would be.
const habitDelay = sim.TickRate / 4

// habit is a way to play with one idea. If any of them wins, the game is shallow.
// A hard bot moves for it, so that it finds its way and gets back from a knock.
type habit struct {
	name   string
	orders func(*sim.Map) bot.Orders // for that bot
	act    func(a *habitAgent, in *sim.Input)
}

func habits() []habit {
	inTheMiddle := func(m *sim.Map) bot.Orders {
		offCentre := func(p fixed.Vec) fixed.Num { return (p.X - m.Bounds.Centre().X).Abs() }
		return postAt(m.Spawns, offCentre)
	}
	onHighGround := func(m *sim.Map) bot.Orders {
		return postAt(m.Spawns, func(p fixed.Vec) fixed.Num { return -p.Y })
	}
	closingIn := func(*sim.Map) bot.Orders { return bot.Orders{NoGuns: true} }
	keepingRange := func(*sim.Map) bot.Orders { return bot.Orders{NoDash: true} }
	return []habit{
		{"hop and fire", inTheMiddle, (*habitAgent).hopAndFire},
		{"hop and fire with no delay", inTheMiddle, (*habitAgent).hopAndFireAtOnce},
		{"stand and fire", inTheMiddle, (*habitAgent).fire},
		{"chase and fire", closingIn, (*habitAgent).fire},
		{"only dash", closingIn, (*habitAgent).dash},
		{"only grenades", keepingRange, (*habitAgent).lob},
		{"camp", onHighGround, (*habitAgent).camp},
	}
}

// postAt orders a bot to the cheapest of some points.
func postAt(points []fixed.Vec, cost func(fixed.Vec) fixed.Num) bot.Orders {
	post := slices.MinFunc(points, func(a, b fixed.Vec) int { return cmp.Compare(cost(a), cost(b)) })
	return bot.Orders{Post: &post, NoDash: true}
}

// habitAgent plays a habit in one seat of a duel.
type habitAgent struct {
	*habit
	rules *sim.Sim
	world *sim.World
	seat  sim.PlayerID
	trail [habitDelay]fixed.Vec // of the foe, by tick
	toFoe fixed.Vec             // as late as the trail is long
}

// input keeps the movement of what the bot would do, and replaces the rest.
func (a *habitAgent) input(moved sim.Input) sim.Input {
	oldest := &a.trail[a.world.Tick%habitDelay]
	a.toFoe = oldest.Sub(a.world.Body(a.seat).Pos)
	*oldest = a.world.Body(1 - a.seat).Pos
	in := sim.Input{Aim: a.toFoe.Angle(), Move: moved.Move, Buttons: moved.Buttons & (sim.Jump | sim.Down)}
	a.act(a, &in)
	return in
}

func (a *habitAgent) me() *sim.Brawler { return &a.world.Brawlers[a.seat] }

func (a *habitAgent) held(b sim.Buttons) bool { return a.world.Players[a.seat].Input.Buttons.Has(b) }

// fire holds the trigger, and lets go only for a weapon that fires no other way.
func (a *habitAgent) fire(in *sim.Input) {
	slot, content := &a.me().Slots[a.me().Current], a.rules.Content()
	if !slot.Used {
		return
	}
	traits := content.WeaponTraits(&content.Weapons[slot.Weapon])
	needsRelease := traits.Tap || traits.Lift > 0 || traits.Charge > 0 && slot.Trigger.Level == fixed.One
	if !needsRelease || !a.held(sim.Fire) {
		in.Buttons |= sim.Fire
	}
}

// hopAndFire jumps at its full height whenever it lands.
func (a *habitAgent) hopAndFire(in *sim.Input) {
	a.fire(in)
	switch me := a.me(); {
	case me.Grounded && a.held(sim.Jump):
		in.Buttons &^= sim.Jump
	case me.Grounded || me.Rising:
		in.Buttons |= sim.Jump
	}
}

// hopAndFireAtOnce aims as only a script can.
func (a *habitAgent) hopAndFireAtOnce(in *sim.Input) {
	a.hopAndFire(in)
	in.Aim = a.world.Body(1 - a.seat).Pos.Sub(a.world.Body(a.seat).Pos).Angle()
}

// camp saves its rounds for a foe in range.
func (a *habitAgent) camp(in *sim.Input) {
	slot, content := &a.me().Slots[a.me().Current], a.rules.Content()
	if slot.Used && a.toFoe.Len() < content.WeaponTraits(&content.Weapons[slot.Weapon]).Reach {
		a.fire(in)
	}
}

// dash charges all the time, and lets go when the foe is within the dash's reach.
func (a *habitAgent) dash(in *sim.Input) {
	const leastReach, chargeReach = 7 * fixed.One / 2, 3 * fixed.One
	c, charge := a.rules.Character(a.seat), a.me().Dash.Charge
	reach := leastReach + chargeReach.Mul(fixed.Ratio(charge, c.Dash.Charge))
	if charge == 0 || a.toFoe.X.Abs() > reach || a.toFoe.Y.Abs() > c.Height {
		in.Buttons |= sim.Dash
	}
}

// lob throws whenever it can, higher by what the grenade falls on the way.
func (a *habitAgent) lob(in *sim.Input) {
	const iterations, longest = 4, fixed.One // seconds
	spec := &a.rules.Character(a.seat).Grenade
	gravity, aim := a.rules.Content().Bullets[spec.Bullet].Gravity, a.toFoe
	for range iterations {
		flight := min(aim.Len().Div(max(spec.Speed, fixed.One)), longest)
		aim.Y = a.toFoe.Y + gravity.Mul(flight).Mul(flight)/2
	}
	in.Aim = aim.Angle()
	in.Buttons |= sim.Grenade
}
