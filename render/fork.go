package render

import (
	"ringout/render/fx"
	"ringout/render/hud"
)

// Fork is a second Arena of the same match, for showing other views than this one does,
// at any size. It shares the scenery and the sprites, so it builds and bakes nothing.
func (a *Arena) Fork() *Arena {
	return &Arena{
		Options: Options{Shake: a.Shake, Flash: a.Flash, Density: a.Density, Dim: a.Dim},
		stage:   a.stage, scene: a.scene, effects: fx.New(a.stage), hud: hud.New(a.stage),
		framer: a.framer, animators: make([]animator, len(a.animators)), parent: a, canvas: a.canvas,
	}
}

// spriteSide is the pixels across the screen that the sprites are baked for.
func (a *Arena) spriteSide() int {
	if a.parent != nil && !a.parent.screen.Empty() {
		return a.parent.spriteSide()
	}
	return min(a.screen.Dx(), a.screen.Dy())
}
