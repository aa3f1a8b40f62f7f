package scenery

import (
	"ringout/render/geom"
	"ringout/render/paint"
)

var hex = paint.Hex

// themes lists the default first.
var themes = []*theme{
	{
		name:  "dusk",
		sky:   [4]paint.Colour{hex(0x221A55), hex(0x5B3593), hex(0xD8628E), hex(0xFFB489)},
		stars: 70, weather: weather{hex(0xFFC6DD).Fade(0.55), 18, -0.035, 0.02},
		horizon: func(s *horizonBuilder) {
			s.sun(geom.V(0.4, 0.27), 0.17, hex(0xFFD3A0), hex(0xF58A94))
			s.streaks(0.06, 0.26, 0.5, hex(0xD9709F).Fade(0.5))
			s.islets(0.1, 7, 0.055, 0.36, 0.66, hex(0x2A1C66), 0.26)
			s.peaks(0.16, 0.1, 0.2, 9, hex(0xB9589A), hex(0xF29492), paint.Colour{})
			s.islets(0.3, 4, 0.09, 0.3, 0.5, hex(0x34217A), 0.27)
			s.clouds(0.4, 0.13, 0.05, hex(0xF7A5A4), hex(0xEE8F9C))
			s.clouds(0.7, 0.035, 0.07, hex(0xFFD8BC), hex(0xFFBFA8))
		},
		rock: hex(0x55459C), deep: hex(0x2F2562), slab: hex(0x7563C4), turf: hex(0x62DDB8), sheen: hex(0xBFFFE4),
		fringe: scalloped, platform: hex(0xB9ABF5),
		tall: []plant{tree(hex(0x38246F), hex(0x9A54AC), hex(0xB96CB8))},
		low: []plant{
			tuft(hex(0x55C7AE)), mushroom(hex(0xFF93B4)), tuft(hex(0x7FE8C8)), bush(hex(0x46A6A6), hex(0x5CC2B2)),
		},
		hanging: []plant{vine(hex(0x4BA9A8), hex(0xFFB3D1))},
	},
	{
		name:    "noon",
		sky:     [4]paint.Colour{hex(0x2C78D8), hex(0x4FA3EC), hex(0x93D3F5), hex(0xDDF5F7)},
		weather: weather{hex(0xFFFFFF).Fade(0.6), 12, 0.04, 0.008},
		horizon: func(s *horizonBuilder) {
			s.sun(geom.V(0.5, 0.76), 0.06, hex(0xFFFBE0), hex(0xBFE6FF))
			s.cumulus(0.07, 7, 0.09, 0.45, 0.85, hex(0xFFFFFF), 0.45)
			s.peaks(0.12, 0.12, 0.24, 8, hex(0x72B2E4), hex(0xB4E2F4), hex(0xC6E6FA))
			s.islets(0.2, 6, 0.08, 0.36, 0.62, hex(0x2F78B8), 0.3)
			s.cumulus(0.3, 4, 0.15, 0.3, 0.6, hex(0xFFFFFF), 0.6)
			s.clouds(0.45, 0.12, 0.055, hex(0xE2F3FD), hex(0xBBDEF6))
			s.clouds(0.7, 0.03, 0.07, hex(0xFFFFFF), hex(0xE0F1FC))
		},
		rock: hex(0xB0714C), deep: hex(0x69403F), slab: hex(0xD69A5C), turf: hex(0x6CCB45), sheen: hex(0xC4F274),
		fringe: scalloped, platform: hex(0xF3C682),
		tall: []plant{tree(hex(0x7F7B78), hex(0x4BAE84), hex(0x72C98C))},
		low: []plant{
			tuft(hex(0x5CB848)), flower(hex(0xFFFFFF)), flower(hex(0xFF9EB5)), bush(hex(0x48A85E), hex(0x6CC468)),
		},
		hanging: []plant{vine(hex(0x4DA860), hex(0x8FDB70))},
	},
	{
		name:  "night",
		sky:   [4]paint.Colour{hex(0x0D1136), hex(0x1A2662), hex(0x27488A), hex(0x3C7FA8)},
		stars: 130, weather: weather{hex(0xDFFF8A).Fade(0.8), 20, 0.012, -0.012},
		horizon: func(s *horizonBuilder) {
			s.moon(geom.V(0.42, 0.68), 0.115, hex(0xA9BCEC), hex(0x5E7FD0))
			s.streaks(0.06, 0.52, 0.74, hex(0x3A54A0).Fade(0.55))
			s.towers(0.14, 0.16, 0.24, hex(0x264284), hex(0x3470A0), hex(0x6FA4CF))
			s.towers(0.3, 0.06, 0.22, hex(0x1C2F6C), hex(0x2A588E), hex(0xD9BE86))
			s.clouds(0.5, 0.07, 0.045, hex(0x4577AE), hex(0x35609C))
			s.clouds(0.75, 0, 0.06, hex(0x6A9FC8), hex(0x4F84B6))
		},
		rock: hex(0x46529A), deep: hex(0x262B60), slab: hex(0x6573BE), turf: hex(0x9D7BFF), sheen: hex(0xDCCBFF),
		fringe: scalloped, platform: hex(0x86D8F0),
		tall:    []plant{lamp(hex(0x4A58A4), hex(0xFFE2A0)), pine(hex(0x28407F), hex(0x345496))},
		low:     []plant{tuft(hex(0x8068DB)), crystal(hex(0x5FD8EE)), mushroom(hex(0x7CF0E0)), tuft(hex(0xA58CFA))},
		hanging: []plant{vine(hex(0x5C58B8), hex(0x8FF5FF))},
	},
	{
		name:  "ice",
		sky:   [4]paint.Colour{hex(0x1F3C7C), hex(0x3B78B0), hex(0x8CC4DC), hex(0xF3DCE6)},
		stars: 40, weather: weather{hex(0xFFFFFF).Fade(0.75), 60, -0.03, 0.07},
		horizon: func(s *horizonBuilder) {
			s.aurora(0.04, 0.7, hex(0x55FFC0).Fade(0.34))
			s.aurora(0.07, 0.6, hex(0xC08CFF).Fade(0.2))
			s.peaks(0.12, 0.18, 0.36, 7, hex(0x679DCE), hex(0xB4D4E8), hex(0xBBDAF0))
			s.peaks(0.28, 0.07, 0.26, 9, hex(0x5688C4), hex(0xB0CCE8), hex(0xDCEDFA))
			s.clouds(0.5, 0.08, 0.045, hex(0xD9E6F8), hex(0xC0D2F0))
			s.clouds(0.75, 0.005, 0.06, hex(0xF8F8FF), hex(0xE2E8FA))
		},
		rock: hex(0x58A9DE), deep: hex(0x3560B4), slab: hex(0x9ADCF4), turf: hex(0xEDF6FF), sheen: hex(0xFFFFFF),
		fringe: drifted, platform: hex(0xC4F0FF),
		tall:    []plant{pine(hex(0x285A8E), hex(0xC6E2F4))},
		low:     []plant{crystal(hex(0xB6ECFF)), bush(hex(0xC9E0F6), hex(0xEDF6FF))},
		hanging: []plant{icicles(hex(0xBDEBFF))},
	},
	{
		name:    "foundry",
		sky:     [4]paint.Colour{hex(0x24152E), hex(0x4F2238), hex(0xA63C34), hex(0xFF9340)},
		weather: weather{hex(0xFFB347).Fade(0.85), 34, 0.02, -0.09},
		horizon: func(s *horizonBuilder) {
			s.sun(geom.V(0.36, 0.4), 0.2, hex(0xB84A38), hex(0x9A3434))
			s.streaks(0.06, 0.42, 0.8, hex(0x3E1C34).Fade(0.55))
			s.factories(0.14, 0.2, 0.2, hex(0x6E2A38), hex(0xD0603A))
			s.gears(0.22, hex(0x5A2436))
			s.factories(0.34, 0.08, 0.17, hex(0x481E34), hex(0xB8482F))
			s.clouds(0.55, 0.045, 0.025, hex(0xFF8A34), hex(0xE8562C))
			s.clouds(0.8, 0, 0.03, hex(0xFFD45E), hex(0xFF9A38))
		},
		rock: hex(0x5D5C7E), deep: hex(0x3A3350), slab: hex(0x8588A8), turf: hex(0xFFA63A), sheen: hex(0xFFE09A),
		fringe: toothed, plated: true, platform: hex(0xB9BDD6),
		tall:    []plant{lamp(hex(0x6C4458), hex(0xFFB060)), pipes(hex(0x6C4458), hex(0x8A5560))},
		low:     []plant{railing(hex(0x94606A))},
		hanging: []plant{chain(hex(0x3D2438))},
	},
	{
		name:    "sea",
		sky:     [4]paint.Colour{hex(0x1E6FA8), hex(0x62B9C9), hex(0xFFD9B0), hex(0xFFE9C4)},
		weather: weather{hex(0xFFFFFF).Fade(0.55), 14, 0.06, -0.01},
		horizon: func(s *horizonBuilder) {
			s.sun(geom.V(-0.12, 0.33), 0.11, hex(0xFFF6D8), hex(0xFFC890))
			s.cumulus(0.05, 6, 0.12, 0.5, 0.86, hex(0xFFF1E0), 0.5)
			s.streaks(0.06, 0.33, 0.48, hex(0xFFF0DC).Fade(0.5))
			s.birds(0.08, 0.5, 0.8, hex(0xFFFFFF).Fade(0.7))
			s.ocean(0.1, 0.28, hex(0x6CC6CC), hex(0x1C86B4), hex(0xFFF6D8))
			s.coast(0.1, 0.28, hex(0x5C9FB4), hex(0xFFF1E0))
			s.waves(0.4, 0.11, 0.02, 22, hex(0x2FA3C2), hex(0x1C7FB0), hex(0x74CBD8))
			s.waves(0.7, 0.03, 0.035, 13, hex(0x1F8DBA), hex(0x14639C), hex(0x9ADCE4))
		},
		rock: hex(0xC9765E), deep: hex(0x6E3E5C), slab: hex(0xE5A873), turf: hex(0xFBE0A0), sheen: hex(0xFFF8DC),
		fringe: drifted, platform: hex(0xE8B07A),
		tall: []plant{palm(hex(0xA98468), hex(0x2E9484), hex(0x47B58C))},
		low: []plant{
			coral(hex(0xFF8C8C)), tuft(hex(0x7CC48A)), starfish(hex(0xFF9A56)), fern(hex(0x2E9484), hex(0x55C096)),
		},
		hanging: []plant{vine(hex(0x2C8F86), hex(0x9BE8C8))},
	},
	{
		name:    "volcano",
		sky:     [4]paint.Colour{hex(0x150F26), hex(0x2F1840), hex(0x7A2150), hex(0xE2483E)},
		stars:   25,
		weather: weather{hex(0xFF9A5A).Fade(0.8), 44, -0.04, 0.03},
		horizon: func(s *horizonBuilder) {
			s.streaks(0.05, 0.4, 0.7, hex(0x8A2C58).Fade(0.35))
			s.volcano(geom.V(0.4, 0.56), hex(0x341A40), hex(0xA42E48), hex(0xFF7A3C), hex(0x3C2248))
			s.crags(0.2, 0.1, 0.2, 24, hex(0x4E1D46), hex(0xC43C40))
			s.crags(0.4, 0.02, 0.17, 17, hex(0x2E1536), hex(0x9C2A3C))
			s.clouds(0.75, 0.005, 0.045, hex(0x6A2444), hex(0x3A1836))
		},
		rock: hex(0x5A4A6C), deep: hex(0x2A2038), slab: hex(0x86485E), turf: hex(0x8E84A4), sheen: hex(0xCFC6DC),
		fringe: drifted, platform: hex(0xC9A8B8),
		tall:    []plant{deadTree(hex(0x62405E), hex(0xFF8A4A))},
		low:     []plant{cinders(hex(0x5A4064), hex(0xFF9A4A)), crystal(hex(0xFF7E6A)), tuft(hex(0x8A6478))},
		hanging: []plant{vine(hex(0x3E2A4A), hex(0xFF9A4A))},
	},
	{
		name:    "jungle",
		sky:     [4]paint.Colour{hex(0x14505A), hex(0x2F8A78), hex(0x9CCB84), hex(0xF0EBA6)},
		weather: weather{hex(0xF6FFB0).Fade(0.7), 26, 0.015, 0.012},
		horizon: func(s *horizonBuilder) {
			s.birds(0.05, 0.55, 0.75, hex(0xCDEBB0).Fade(0.45))
			s.temples(0.1, 0.17, 4, hex(0x448E78), hex(0xB4D48E))
			s.forest(0.18, 0.16, 0.035, 13, hex(0x6CB27E), hex(0xC2DC92))
			s.shafts(0.24, hex(0xF4FFB0).Fade(0.1))
			s.forest(0.38, 0.08, 0.055, 7, hex(0x3C9070), hex(0x7CBC7C))
			s.overhang(0.3, hex(0x12474F))
			s.forest(0.72, 0.005, 0.06, 0, hex(0x22705E), hex(0x185450))
		},
		rock: hex(0xA39A72), deep: hex(0x4C5652), slab: hex(0xCFC08A), turf: hex(0x7AD04A), sheen: hex(0xD6F77E),
		fringe: scalloped, platform: hex(0xE9C77E),
		tall: []plant{
			idol(hex(0x86A486), hex(0x55786A), hex(0x66BC62)), palm(hex(0x5E7A5C), hex(0x1F6E58), hex(0x63BC6C)),
		},
		low: []plant{
			fern(hex(0x2F8F52), hex(0x7AD45E)), flower(hex(0xFF6F7E)),
			fern(hex(0x3AA05A), hex(0xA0E066)), tuft(hex(0x8ADA58)),
		},
		hanging: []plant{vine(hex(0x2C7A4E), hex(0xFF8A9A))},
	},
}
