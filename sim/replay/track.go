package replay

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// The track is the recorded views. Each function here lists one table's columns.
//
// To add a field, add one line at the END of its function. A replay from before
// that line has no such column, and reads as the guess that the line gives.
// To add a list, count it at the end of frame, and give it a new last table.

// What one frame of the track holds at most.
const (
	maxEvents = 1024
	maxZones  = 64
	maxTick   = 1 << 30
)

// The tables of a chunk.
const (
	frameTable = iota
	propTable
	bulletTable
	machineTable
	pickupTable
	zoneTable
	eventTable
	brawlerTables // one for each seat, like the next
	inputTables   = brawlerTables + sim.MaxPlayers
)

// The tables after those of the seats.
const (
	bodyTable = inputTables + sim.MaxPlayers + iota
	pieceTable
	jointTable
	wearTable
	featTable
	tableCount
)

const maxColumns = 256 // of a table

// view codes v, guessing from the view before it. Whatever it reads can be
// drawn on the stage: every index points at something.
func (c *coder) view(v, last *sim.View, stage *sim.Stage) {
	c.frame(v, last, stage)
	resize(&v.Brawlers, len(stage.Seats))
	for i := range v.Brawlers {
		v.Brawlers[i].Player = sim.PlayerID(i)
		c.row(brawlerTables + i)
		c.brawler(&v.Brawlers[i], item(last.Brawlers, i), stage)
		c.feats(&v.Brawlers[i].Stats.Feats, item(last.Brawlers, i).Stats.Feats)
	}
	c.props(v.Props, last.Props, stage)
	c.bullets(v.Bullets, last.Bullets, stage)

	c.machines(v, last, stage)
	c.pickups(v, last, stage)
	for i := range v.Zones {
		c.zone(&v.Zones[i], item(last.Zones, i), stage)
	}
	for i := range v.Events {
		c.event(&v.Events[i], v.Brawlers, stage)
	}
	c.features(v, last, stage)
}

func (c *coder) frame(v, last *sim.View, stage *sim.Stage) {
	c.row(frameTable)
	bounded(c, &v.Tick, last.Tick+1, 0, maxTick)
	number(c, &v.Clock, last.Clock-1)
	bounded(c, &v.Phase, last.Phase, sim.Playing, sim.Over)
	c.rect(&v.Bounds, last.Bounds)
	count(c, &v.Props, ifAny(stage.Props, sim.MaxProps))
	count(c, &v.Bullets, ifAny(stage.Bullets, sim.MaxBullets))
	count(c, &v.Zones, maxZones)
	count(c, &v.Events, maxEvents)
	number(c, &v.Reason, last.Reason)
	count(c, &v.Pieces, ifAny(stage.Pieces, sim.MaxPieces))
}

// ifAny is the most things that a frame may hold: none, if the stage has no look for them.
func ifAny[T any](looks []T, most int) int { return most * min(len(looks), 1) }

// item is the zero value past the end of the list.
func item[T any](list []T, i int) (t T) {
	if i < len(list) {
		return list[i]
	}
	return t
}

// earlier is what an item is guessed from: itself in the last frame, which is likely at the same
// index. A new one is guessed from the last in that list.
func earlier[T any](last []T, likely T, same func(T) bool) T {
	if same(likely) || len(last) == 0 {
		return likely
	}
	if i := slices.IndexFunc(last, same); i >= 0 {
		return last[i]
	}
	return last[len(last)-1]
}

func (c *coder) brawler(b *sim.BrawlerView, was sim.BrawlerView, stage *sim.Stage) {
	c.motion(&b.Pos, &b.Vel, was.Pos, was.Vel)
	c.vec(&b.Grip, was.Grip.Add(b.Pos.Sub(was.Pos)))
	number(c, &b.Aim, was.Aim)
	bounded(c, &b.Facing, was.Facing, -1, 1)
	number(c, &b.Move, was.Move)
	c.flag(&b.Grounded, was.Grounded)
	c.flag(&b.Dashing, was.Dashing)
	c.flag(&b.Stunned, was.Stunned)

	c.amount(&b.Health, was.Health, maxAmount)
	c.amount(&b.Shield, was.Shield, fixed.One)
	c.amount(&b.Charge, was.Charge, fixed.One)
	c.amount(&b.DashReady, was.DashReady, fixed.One)
	c.amount(&b.Grenade, was.Grenade, fixed.One)
	number(c, &b.Respawn, max(was.Respawn-1, 0))

	for i := range b.Slots {
		slot, was := &b.Slots[i], was.Slots[i]
		number(c, &slot.Ammo, was.Ammo)
		index(c, &slot.Weapon, was.Weapon, len(stage.Weapons))
		c.flag(&slot.Locked, was.Locked)
	}
	bounded(c, &b.Carried, was.Carried, 0, uint8(ifAny(stage.Weapons, sim.MaxSlots)))
	index(c, &b.Current, was.Current, sim.MaxSlots)

	bounded(c, &b.Status, was.Status, sim.Vacant, sim.Removed)
	number(c, &b.Life, was.Life)
	number(c, &b.Score, was.Score)
	number(c, &b.Lives, was.Lives)
	bounded(c, &b.Rank, was.Rank, 0, sim.MaxPlayers+1)
	c.flag(&b.Won, was.Won)
	c.stats(&b.Stats, was.Stats)
	c.flag(&b.Launched, was.Launched)
	c.flag(&b.Parrying, was.Parrying)
	bounded(c, &b.Stance, was.Stance, sim.Free, sim.LastStance)
	bounded(c, &b.WallSide, was.WallSide, -1, 1)
	c.amount(&b.Trigger, was.Trigger, fixed.One)
	number(c, &b.Holding, was.Holding)
	c.flag(&b.Cloud.Up, was.Cloud.Up)
	c.vec(&b.Cloud.Pos, was.Cloud.Pos)
	c.amount(&b.Cloud.Made, was.Cloud.Made, fixed.One)
	index(c, &b.Cloud.Prop, was.Cloud.Prop, len(stage.Props))
	c.flag(&b.OnIce, was.OnIce)
	c.flag(&b.OnBelt, was.OnBelt)
}

func (c *coder) stats(s *sim.Stats, was sim.Stats) {
	c.amount(&s.LongestKnock, was.LongestKnock, maxCoordinate)
	number(c, &s.Kills, was.Kills)
	number(c, &s.RingOuts, was.RingOuts)
	number(c, &s.Deaths, was.Deaths)
	number(c, &s.Falls, was.Falls)
	number(c, &s.Bullets, was.Bullets)
	number(c, &s.Hits, was.Hits)
	number(c, &s.HillPoints, was.HillPoints)
	number(c, &s.Goals, was.Goals)
	number(c, &s.OwnGoals, was.OwnGoals)
	number(c, &s.Awarded, was.Awarded)
	for i := range s.Counters {
		number(c, &s.Counters[i], was.Counters[i])
	}
}

func (c *coder) feats(feats *sim.Feats, was sim.Feats) {
	c.row(featTable)
	for i := range feats {
		number(c, &feats[i], was[i])
	}
}

func (c *coder) props(props, last []sim.PropView, stage *sim.Stage) {
	for i := range props {
		c.row(propTable)
		p, was := &props[i], item(last, i)
		number(c, &p.ID, was.ID)
		was = earlier(last, was, func(old sim.PropView) bool { return old.ID == p.ID })
		c.motion(&p.Pos, &p.Vel, was.Pos, was.Vel)
		number(c, &p.Angle, was.Angle)
		index(c, &p.Kind, was.Kind, len(stage.Props))
		c.flag(&p.Lit, was.Lit)
		c.player(&p.Sender, sim.Nobody, len(stage.Seats))
	}
}

// bullets walks both lists at once, since they rise by ID. A new bullet is
// guessed from the one before it, which is often of the same shot.
func (c *coder) bullets(bullets, last []sim.BulletView, stage *sim.Stage) {
	var was sim.BulletView
	for i := range bullets {
		c.row(bulletTable)
		b := &bullets[i]
		number(c, &b.ID, max(item(last, 0).ID, was.ID+1))
		for len(last) > 0 && last[0].ID <= b.ID {
			was, last = last[0], last[1:]
		}
		c.motion(&b.Pos, &b.Vel, was.Pos, was.Vel)
		number(c, &b.Fuse, max(was.Fuse-1, 0))
		index(c, &b.Kind, was.Kind, len(stage.Bullets))
		c.player(&b.Owner, was.Owner, len(stage.Seats))
		c.flag(&b.Stuck, was.Stuck)
		c.flag(&b.Active, was.Active)
		was = *b
	}
}

func (c *coder) zone(z *sim.Zone, was sim.Zone, stage *sim.Stage) {
	c.row(zoneTable)
	c.rect(&z.Area, was.Area)
	number(c, &z.Kind, was.Kind)
	c.player(&z.Holder, was.Holder, len(stage.Seats))
	c.flag(&z.Contested, was.Contested)
	number(c, &z.Moves, max(was.Moves-1, 0))
	bounded(c, &z.Team, was.Team, sim.NoTeam, sim.MaxTeams)
}

func (c *coder) event(e *sim.Event, brawlers []sim.BrawlerView, stage *sim.Stage) {
	c.row(eventTable)
	number(c, &e.Type, 0)
	c.player(&e.Player, 0, len(stage.Seats))
	c.player(&e.Other, sim.Nobody, len(stage.Seats))
	number(c, &e.DamageType, 0)
	index(c, &e.Weapon, 0, len(stage.Weapons))
	c.amount(&e.Power, 0, maxAmount)
	c.vec(&e.Pos, item(brawlers, max(int(e.Player), 0)).Pos)
	c.vec(&e.Dir, fixed.Vec{})
	c.flag(&e.WithProp, false)
	bounded(c, &e.Team, sim.NoTeam, sim.NoTeam, sim.MaxTeams)
}
