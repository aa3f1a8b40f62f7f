package sim

import "ringout/sim/fixed"

// FillView fills v with what w looks like. events are those of the Step that made w.
func (s *Sim) FillView(w *World, events []Event, v *View) {
	m := &s.content.Map
	v.Tick, v.Phase, v.Reason, v.Bounds = w.Tick, w.Phase, w.Reason, s.Bounds(w)
	v.Clock = Timer(s.length).Left(w.Tick)
	if w.Phase == Over {
		v.Clock = Timer(s.length).Left(w.EndedAt)
	}
	v.Bounds.Max.X = max(v.Bounds.Max.X, v.Bounds.Min.X)
	v.Events = append(v.Events[:0], events...)
	v.Zones = s.Zones(w, v.Zones[:0])

	v.Brawlers = v.Brawlers[:0]
	for p := range PlayerID(len(s.seats)) {
		v.Brawlers = append(v.Brawlers, s.brawlerView(w, p))
	}
	s.rank(w, v.Brawlers)

	v.Props = v.Props[:0]
	for i := range MaxProps {
		if body := &w.PropBodies()[i]; body.IsLive() {
			v.Props = append(v.Props, PropView{
				Pose: Pose{body.Pos, body.Rot.Angle()}, Vel: body.Vel,
				ID: EntityID(body.Serial), Kind: s.PropKindOf(body), Lit: w.Props[i].Fuse.Running(w.Tick),
				Sender: w.Props[i].dashedBy(),
			})
		}
	}
	s.fillFeatures(w, v)
	v.Bullets = v.Bullets[:0]
	for i := range w.InFlight() {
		v.Bullets = append(v.Bullets, bulletView(w, &w.Bullets[i]))
	}
	v.Machines = v.Machines[:0]
	for i := range m.Machines {
		v.Machines = append(v.Machines, m.Machines[i].At(w.Tick))
	}
	v.Stock = append(v.Stock[:0], w.Stock[:len(m.Pickups)]...)
	v.Pickups = v.Pickups[:0]
	for i := range m.Pickups {
		v.Pickups = append(v.Pickups, s.mode.HasPickups() && !w.Pickups[i].Running(w.Tick))
	}
}

func (s *Sim) brawlerView(w *World, id PlayerID) BrawlerView {
	p, b, body, c, now := &w.Players[id], &w.Brawlers[id], w.Body(id), s.Character(id), w.Tick
	v := BrawlerView{
		Player: id, Status: p.Status, Life: uint16(body.Serial),
		Pos: body.Pos, Vel: body.Vel, Grip: s.grip(w, id), Aim: p.Input.Aim, Facing: b.Facing, Move: p.Input.Move,
		Grounded: b.Grounded, Dashing: b.Dash.Active.Running(now), Stunned: b.Stun.Running(now),
		Launched: b.Launch.Running(now), Parrying: s.Parrying(w, id), Stance: b.Stance, WallSide: b.WallSide,
		OnIce: b.Ground.Slip >= icySlip, OnBelt: b.Ground.Belt != 0,

		Health:    b.Health,
		Shield:    b.Shield.share(now, s.mode.Shield),
		Charge:    fixed.Ratio(b.Dash.Charge, c.Dash.Charge),
		DashReady: fixed.One - b.Dash.Cooldown.share(now, c.Dash.Cooldown),
		Grenade:   fixed.One - b.Grenade.share(now, c.Grenade.Cooldown),

		Carried: b.Carried(), Current: b.Current,
		Score: p.Score, Lives: p.Lives, Won: p.Fate == Victor, Stats: p.Stats,
		Cloud: w.Clouds[id].view(now),
	}
	if b.Dash.UnderWay(now) {
		v.Charge = b.Dash.Strength
	}
	if p.Status == Dead {
		v.Respawn = p.Respawn.Left(now)
	}
	if trigger := &b.Slots[b.Current].Trigger; v.Carried > 0 && p.Status == Alive && w.Phase != Over {
		v.Trigger = trigger.Level
		if load, there := w.Resolve(trigger.Load); there {
			v.Holding = EntityID(w.Bodies[load].Serial)
		}
	}
	for i, slot := range b.Slots[:v.Carried] {
		v.Slots[i] = SlotView{Weapon: slot.Weapon, Ammo: int16(slot.Ammo), Locked: slot.Locked}
	}
	return v
}

func bulletView(w *World, b *Bullet) BulletView {
	return BulletView{
		Pos: b.Pos, Vel: b.Vel, ID: b.ID, Fuse: b.Fuse.Left(w.Tick), Kind: b.Kind, Owner: b.By, Stuck: b.Stuck,
		Active: b.Active,
	}
}
