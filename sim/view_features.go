package sim

import "ringout/sim/fixed"

// BodyView is one of the map's bodies. The i-th has the EntityID i+1.
type BodyView struct {
	Pose
	Vel   fixed.Vec
	Life  uint16 // changes when it regrows: never interpolate across two lives
	There bool
}

// PieceView is a falling piece of what broke.
type PieceView struct {
	Pose
	Vel  fixed.Vec
	ID   EntityID
	Left Ticks // of its PieceTime
	Look int32 // an index into Stage.Pieces
}

// WearView is the state of one of Stage.Breakables. Fractions run from 0 to 1.
type WearView struct {
	Damage  fixed.Num // the fraction of its health that it has lost
	Crumble fixed.Num // the fraction of its time that has passed, once it is stood on
	Returns Ticks     // until it is due to regrow
	Gone    bool
}

// PieceLook is how a piece is shown.
type PieceLook struct {
	Of      Feature `json:"Of"`
	Outline Outline `json:"Outline"`
}

func (s *Sim) fillFeatures(w *World, v *View) {
	v.Bodies, v.Pieces, v.Joints, v.Wear = v.Bodies[:0], v.Pieces[:0], v.Joints[:0], v.Wear[:0]
	for t := FirstMapBody; int(t) < w.Extent.bodies(); t++ {
		body := &w.Bodies[t]
		switch {
		case t < s.firstPiece():
			v.Bodies = append(v.Bodies, BodyView{
				Pose: Pose{body.Pos, body.Rot.Angle()}, Vel: body.Vel, Life: uint16(body.Serial), There: body.IsLive(),
			})
		case body.IsLive():
			v.Pieces = append(v.Pieces, PieceView{
				Pose: Pose{body.Pos, body.Rot.Angle()}, Vel: body.Vel,
				ID: EntityID(body.Serial), Left: w.Prop(t).Fuse.Left(w.Tick), Look: int32(s.pieceOf(body)),
			})
		}
	}
	for i := range s.joints {
		v.Joints = append(v.Joints, !w.JointBroken(i))
	}
	for i, ft := range s.breakables {
		wear := &w.Wear[i]
		view := WearView{Returns: wear.Regrow.Left(w.Tick), Gone: !s.Stands(w, ft.Feature)}
		if ft.Health > 0 {
			view.Damage = wear.Damage.Div(ft.Health)
		}
		if wear.Crumble != 0 {
			view.Crumble = max(fixed.One-wear.Crumble.share(w.Tick, ft.Crumble), 0)
		}
		v.Wear = append(v.Wear, view)
	}
}
