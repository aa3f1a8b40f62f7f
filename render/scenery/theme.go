// Package scenery dresses a map: the sky behind it, and ground, platforms and
// machines made from its shapes alone, so that any map looks finished. It knows
// nothing of who is fighting there.
package scenery

import (
	"strings"

	"ringout/render/paint"
)

// theme is all that differs from one setting to another.
type theme struct {
	name string

	sky     [4]paint.Colour // from the top down
	horizon func(*skyline)  // what stands in front of the sky
	stars   int
	weather weather

	rock, deep  paint.Colour // under the surface, and far below it
	slab        paint.Colour // between the rock and the turf
	turf, sheen paint.Colour
	fringe      fringe // the turf's lower edge
	plated      bool   // built of plates, not hewn from rock
	platform    paint.Colour

	// What grows on the ground and hangs under it.
	tall, low, hanging []plant
}

var hex = paint.Hex

var themes = []*theme{
	{
		name: "dusk", sky: [4]paint.Colour{hex(0x221A55), hex(0x5B3593), hex(0xD8628E), hex(0xFFB489)},
		horizon: duskHorizon, stars: 70, weather: weather{hex(0xFFC6DD).Fade(0.55), 18, -0.035, 0.02},
		rock: hex(0x55459C), deep: hex(0x2F2562), slab: hex(0x7563C4), turf: hex(0x62DDB8), sheen: hex(0xBFFFE4),
		fringe: scalloped, platform: hex(0xB9ABF5),
		tall:    []plant{tree(hex(0x38246F), hex(0x9A54AC), hex(0xB96CB8))},
		low:     []plant{tuft(hex(0x55C7AE)), mushroom(hex(0xFF93B4)), tuft(hex(0x7FE8C8)), bush(hex(0x46A6A6), hex(0x5CC2B2))},
		hanging: []plant{vine(hex(0x4BA9A8), hex(0xFFB3D1))},
	},
	{
		name: "noon", sky: [4]paint.Colour{hex(0x2C78D8), hex(0x4FA3EC), hex(0x93D3F5), hex(0xDDF5F7)},
		horizon: noonHorizon, weather: weather{hex(0xFFFFFF).Fade(0.6), 12, 0.04, 0.008},
		rock: hex(0xB0714C), deep: hex(0x69403F), slab: hex(0xD69A5C), turf: hex(0x6CCB45), sheen: hex(0xC4F274),
		fringe: scalloped, platform: hex(0xF3C682),
		tall:    []plant{tree(hex(0x7F7B78), hex(0x4BAE84), hex(0x72C98C))},
		low:     []plant{tuft(hex(0x5CB848)), flower(hex(0xFFFFFF)), flower(hex(0xFF9EB5)), bush(hex(0x48A85E), hex(0x6CC468))},
		hanging: []plant{vine(hex(0x4DA860), hex(0x8FDB70))},
	},
	{
		name: "night", sky: [4]paint.Colour{hex(0x0D1136), hex(0x1A2662), hex(0x27488A), hex(0x3C7FA8)},
		horizon: nightHorizon, stars: 130, weather: weather{hex(0xDFFF8A).Fade(0.8), 20, 0.012, -0.012},
		rock: hex(0x46529A), deep: hex(0x262B60), slab: hex(0x6573BE), turf: hex(0x9D7BFF), sheen: hex(0xDCCBFF),
		fringe: scalloped, platform: hex(0x86D8F0),
		tall:    []plant{lamp(hex(0x4A58A4), hex(0xFFE2A0)), pine(hex(0x28407F), hex(0x345496))},
		low:     []plant{tuft(hex(0x8068DB)), crystal(hex(0x5FD8EE)), mushroom(hex(0x7CF0E0)), tuft(hex(0xA58CFA))},
		hanging: []plant{vine(hex(0x5C58B8), hex(0x8FF5FF))},
	},
	{
		name: "ice", sky: [4]paint.Colour{hex(0x1F3C7C), hex(0x3B78B0), hex(0x8CC4DC), hex(0xF3DCE6)},
		horizon: iceHorizon, stars: 40, weather: weather{hex(0xFFFFFF).Fade(0.75), 60, -0.03, 0.07},
		rock: hex(0x58A9DE), deep: hex(0x3560B4), slab: hex(0x9ADCF4), turf: hex(0xEDF6FF), sheen: hex(0xFFFFFF),
		fringe: drifted, platform: hex(0xC4F0FF),
		tall:    []plant{pine(hex(0x285A8E), hex(0xC6E2F4))},
		low:     []plant{crystal(hex(0xB6ECFF)), bush(hex(0xC9E0F6), hex(0xEDF6FF))},
		hanging: []plant{icicles(hex(0xBDEBFF))},
	},
	{
		name: "foundry", sky: [4]paint.Colour{hex(0x24152E), hex(0x4F2238), hex(0xA63C34), hex(0xFF9340)},
		horizon: foundryHorizon, weather: weather{hex(0xFFB347).Fade(0.85), 34, 0.02, -0.09},
		rock: hex(0x5D5C7E), deep: hex(0x3A3350), slab: hex(0x8588A8), turf: hex(0xFFA63A), sheen: hex(0xFFE09A),
		fringe: toothed, plated: true, platform: hex(0xB9BDD6),
		tall:    []plant{lamp(hex(0x6C4458), hex(0xFFB060)), pipes(hex(0x6C4458), hex(0x8A5560))},
		low:     []plant{railing(hex(0x94606A))},
		hanging: []plant{chain(hex(0x3D2438))},
	},
}

// themeOf finds a theme by name; an unknown one is the first.
func themeOf(name string) *theme {
	for _, t := range themes {
		if strings.EqualFold(t.name, name) {
			return t
		}
	}
	return themes[0]
}
