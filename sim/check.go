package sim

import (
	"errors"
	"fmt"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Check reports a broken invariant of w: an index that points nowhere, or a
// number out of range. Begin and Step never make such a world, and any world
// that passes can be stepped and viewed.
func (s *Sim) Check(w *World) error {
	if !s.validCounters(w) {
		return errors.New("the world's counters are out of range")
	}
	for i := range s.content.Map.Pickups {
		if int(w.Stock[i]) >= len(s.content.Weapons) {
			return fmt.Errorf("pickup %d is out of range", i)
		}
	}
	for t := range Target(w.Extent.bodies()) {
		if !s.validBody(w, t) {
			return fmt.Errorf("body %d is out of range: %+v", t, w.Bodies[t])
		}
	}
	for i, ft := range s.breakables {
		if wear := &w.Wear[i]; !fixed.Between(wear.Damage, 0, ft.Health) || !fixed.Between(wear.Grown, 0, w.Tick) ||
			!s.seatOrNobody(wear.By) || !fixed.Between(Tick(wear.Crumble), 0, w.Tick+Tick(ft.Crumble)) {
			return fmt.Errorf("breakable %d is out of range", i)
		}
	}
	for p := range PlayerID(len(s.seats)) {
		if !s.validPlayer(w, p) || !s.validBrawler(&w.Brawlers[p], &s.seats[p]) {
			return fmt.Errorf("brawler %d is out of range", p)
		}
		if !s.validCloud(&w.Clouds[p], w.Tick) {
			return fmt.Errorf("cloud %d is out of range", p)
		}
	}
	for i := range w.InFlight() {
		if b := &w.Bullets[i]; !s.validBullet(b) {
			return fmt.Errorf("bullet %d is out of range", b.ID)
		}
	}
	return nil
}

const (
	// farthest allows for the one step that something takes past worldEdge before it is removed.
	farthest = worldEdge + worldEdge/10
	// lastTick is far past the longest match, and far from overflow.
	lastTick = Tick(2 * MaxLength)
)

func (s *Sim) validCounters(w *World) bool {
	return fixed.Between(w.Tick, 0, lastTick) && w.Phase <= Over && (w.Phase == Over) == (w.Reason != Undecided) &&
		fixed.Between(w.OvertimeTicks, 0, s.mode.SuddenDeath+2) && fixed.Between(w.BulletCount, 0, MaxBullets) &&
		w.Extent == s.extent() && w.NextPiece < MaxPieces &&
		s.mode.Rules.Valid(s, w)
}

func (s *Sim) validBullet(b *Bullet) bool {
	return int(b.Kind) < len(s.content.Bullets) && b.By != Nobody && s.validCause(b.Cause) &&
		fixed.Between(b.RangeLeft, 0, s.KindOf(b).Range) && fixed.Between(b.Host.Index, 0, maxBodies-1) &&
		fixed.Between(b.Boost, 0, MaxBoost) && b.Bounces >= 0 && b.Age >= 0 && b.Generation <= maxGeneration &&
		b.Pos.Within(farthest) && b.Vel.Within(2*worldEdge) && b.Anchor.Within(MaxMachineSide*fixed.One)
}

func (s *Sim) validBody(w *World, t Target) bool {
	b := &w.Bodies[t]
	if !b.Pos.Within(farthest) || !b.Vel.Within(2*phys.MaxSpeed) || !b.Rot.Within(2*fixed.One) ||
		!b.Gravity.Within(worldEdge) || !fixed.Between(b.Spin, -worldEdge, worldEdge) {
		return false
	}
	switch machine := int(t - firstMachine); {
	case t.IsMachine() && machine >= len(s.content.Map.Machines):
		return !b.IsLive()
	case !b.IsLive():
		return !t.IsMachine() || s.featureAt(t).Breaks()
	case (b.Rot.Len() - fixed.One).Abs() > fixed.One/16:
		return false
	case t.IsBrawler():
		return int(t) < len(s.seats) && b.Model == phys.ModelID(t)
	case t.IsMachine():
		return b.Model == s.machineModel(machine)
	}
	prop := w.Prop(t)
	return s.validKind(t, b) && s.validCause(prop.Credit.Cause) &&
		fixed.Between(prop.Knock, 0, 2*fixed.One) && (prop.Knock == 0 || prop.Credit.By != Nobody)
}

// validKind reports whether a slot from FirstProp on holds a body of its own sort.
func (s *Sim) validKind(t Target, b *phys.Body) bool {
	switch {
	case !t.IsMapBody():
		return int(s.PropKindOf(b)) < len(s.content.Props)
	case t < s.firstPiece():
		return b.Model == s.mapBodyModel(int(t-FirstMapBody))
	}
	return fixed.Between(s.pieceOf(b), 0, len(s.pieces)-1)
}

func (s *Sim) validPlayer(w *World, id PlayerID) bool {
	p := &w.Players[id]
	alive := p.Status == Alive
	b := &w.Brawlers[id]
	mayBeCracked := alive && s.mode.Launch.On
	return p.Status <= Removed && p.Fate <= Victor && alive == w.Body(id).IsLive() &&
		(alive == (b.Health > 0) || mayBeCracked) && (alive || b.Dash == DashState{} && b.Launch == 0)
}

func (s *Sim) validBrawler(b *Brawler, seat *seat) bool {
	c := seat.character
	for _, slot := range b.Slots {
		if slot.Used && !validSlot(slot, seat.catalog) {
			return false
		}
	}
	g := &b.Ground
	return fixed.Between(b.Health, 0, c.Health.Full) && b.Current < max(b.Carried(), 1) &&
		s.validCause(b.Credit.Cause) && (b.Credit.By != Nobody || b.Credit.Until == 0) &&
		s.validFooting(b) && fixed.Between(b.Facing, -1, 1) && fixed.Between(b.SteepSide, -1, 1) &&
		g.Normal.Within(2*fixed.One) && g.Along.Within(2*fixed.One) && g.Carry.Within(worldEdge) &&
		fixed.V(b.Drift, g.Gap).Within(2*worldEdge) &&
		fixed.Between(b.Dash.Strength, 0, fixed.One) && fixed.Between(b.Dash.Charge, 0, c.Dash.Charge) && validStance(b)
}

func (s *Sim) validFooting(b *Brawler) bool {
	return fixed.Between(int(b.Under), int(Scenery), s.extent().bodies()-1) &&
		fixed.Between(b.Ground.Slip, 0, fixed.One) &&
		fixed.Between(b.Ground.Belt, -phys.MaxSurfaceSpeed, phys.MaxSurfaceSpeed)
}

func validStance(b *Brawler) bool {
	return b.Stance <= LastStance && fixed.Between(b.WallSide, -1, 1) &&
		b.Ledge.Within(farthest) && fixed.Between(b.DiveFrom, -farthest, farthest)
}

func validSlot(slot Slot, c *Catalog) bool {
	if int(slot.Weapon) >= len(c.Weapons) {
		return false
	}
	w := &c.Weapons[slot.Weapon]
	return fixed.Between(slot.Ammo, 0, w.Ammo) && fixed.Between(slot.Refill, 0, int32(w.ReloadTime)) &&
		fixed.Between(slot.Trigger.Level, 0, fixed.One) && fixed.Between(slot.Trigger.Load.Index, 0, maxBodies-1)
}

func (s *Sim) validCause(c Cause) bool {
	knownWeapon := c.DamageType != ByWeapon || int(c.Weapon) < len(s.content.Weapons)
	credited := c.By != Nobody || c.DamageType != ByDash && c.DamageType != ByParry
	return s.seatOrNobody(c.By) && c.DamageType <= LastDamageType && knownWeapon && credited
}

func (s *Sim) seatOrNobody(p PlayerID) bool { return Nobody <= p && int(p) < len(s.seats) }
