package screen

import (
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
)

// Waves is a gauntlet's waves as bars that rise from left to right, with the cleared ones
// lit. Each has the colour of its best bot, and a heart if it gives a life.
func Waves(u *ui.UI, r geom.Rect, waves []sim.Wave, cleared int32) {
	colours := [...]paint.Colour{
		sim.Easy: paint.Mint, sim.Normal: paint.Gold, sim.Hard: paint.Coral, sim.Expert: paint.White,
	}
	step := r.W() / float64(len(waves))
	for i := range waves {
		height := r.H() * (0.45 + 0.55*float64(i+1)/float64(len(waves)))
		bar := geom.R(r.Min.X+step*(float64(i)+0.08), r.Max.Y-height, step*0.84, height)
		colour, radius := colours[waves[i].Hardest()], min(5, step/4)
		heart := paint.Ink
		if int32(i) >= cleared {
			colour, heart = paint.Ink.Mix(colour, 0.25), paint.Coral
		}
		u.Panel(bar, radius, colour)
		if waves[i].Reward > 0 {
			u.Icon(ui.Heart, geom.At(bar.Centre(), 0.36*min(bar.W(), bar.H())), heart)
		}
		if int32(i) == cleared {
			u.Border(bar, radius, 2, paint.White.Fade(0.7+0.3*u.Wave(1, 0)))
		}
	}
}
