package replay

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// features codes the state of the map: its bodies, pieces, joints and wear.
func (c *coder) features(v, last *sim.View, stage *sim.Stage) {
	resize(&v.Bodies, len(stage.Map.Bodies))
	for i := range v.Bodies {
		c.row(bodyTable)
		b, was := &v.Bodies[i], item(last.Bodies, i)
		c.motion(&b.Pos, &b.Vel, was.Pos, was.Vel)
		number(c, &b.Angle, was.Angle)
		number(c, &b.Life, was.Life)
		c.flag(&b.There, was.There)
	}
	c.pieces(v.Pieces, last.Pieces, stage)
	resize(&v.Joints, len(stage.Map.Joints))
	for i := range v.Joints {
		c.row(jointTable)
		c.flag(&v.Joints[i], item(last.Joints, i))
	}
	resize(&v.Wear, len(stage.Breakables))
	for i := range v.Wear {
		c.row(wearTable)
		w, was := &v.Wear[i], item(last.Wear, i)
		c.amount(&w.Damage, was.Damage, fixed.One)
		c.amount(&w.Crumble, was.Crumble, fixed.One)
		number(c, &w.Returns, max(was.Returns-1, 0))
		c.flag(&w.Gone, was.Gone)
	}
}

func (c *coder) pieces(pieces, last []sim.PieceView, stage *sim.Stage) {
	for i := range pieces {
		c.row(pieceTable)
		p, was := &pieces[i], item(last, i)
		number(c, &p.ID, was.ID)
		was = earlier(last, was, func(old sim.PieceView) bool { return old.ID == p.ID })
		c.motion(&p.Pos, &p.Vel, was.Pos, was.Vel)
		number(c, &p.Angle, was.Angle)
		number(c, &p.Left, was.Left-1)
		index(c, &p.Look, was.Look, len(stage.Pieces))
	}
}

func (c *coder) machines(v, last *sim.View, stage *sim.Stage) {
	resize(&v.Machines, len(stage.Map.Machines))
	for i := range v.Machines {
		c.row(machineTable)
		was := item(last.Machines, i)
		c.vec(&v.Machines[i].Pos, was.Pos)
		number(c, &v.Machines[i].Angle, was.Angle)
	}
}

func (c *coder) pickups(v, last *sim.View, stage *sim.Stage) {
	resize(&v.Pickups, len(stage.Map.Pickups))
	resize(&v.Stock, len(stage.Map.Pickups))
	for i := range v.Pickups {
		c.row(pickupTable)
		c.flag(&v.Pickups[i], item(last.Pickups, i))
		stock := stage.Map.Pickups[i].Weapon
		if i < len(last.Stock) {
			stock = last.Stock[i]
		}
		index(c, &v.Stock[i], stock, len(stage.Weapons))
	}
}
