package scenery

import (
	"ringout/render/geom"
	"ringout/render/paint"
)

// Each horizon is listed from far to near.

func duskHorizon(s *skyline) {
	s.sun(geom.V(0.4, 0.27), 0.17, hex(0xFFD3A0), hex(0xF58A94))
	s.streaks(0.06, 0.26, 0.5, hex(0xD9709F).Fade(0.5))
	s.islets(0.1, 7, 0.055, 0.36, 0.66, hex(0x2A1C66), 0.26)
	s.peaks(0.16, 0.1, 0.2, 9, hex(0xB9589A), hex(0xF29492), paint.Colour{})
	s.islets(0.3, 4, 0.09, 0.3, 0.5, hex(0x34217A), 0.27)
	s.clouds(0.4, 0.13, 0.05, hex(0xF7A5A4), hex(0xEE8F9C))
	s.clouds(0.7, 0.035, 0.07, hex(0xFFD8BC), hex(0xFFBFA8))
}

func noonHorizon(s *skyline) {
	s.sun(geom.V(0.5, 0.76), 0.06, hex(0xFFFBE0), hex(0xBFE6FF))
	s.cumulus(0.07, 7, 0.09, 0.45, 0.85, hex(0xFFFFFF), 0.45)
	s.peaks(0.12, 0.12, 0.24, 8, hex(0x72B2E4), hex(0xB4E2F4), hex(0xC6E6FA))
	s.islets(0.2, 6, 0.08, 0.36, 0.62, hex(0x2F78B8), 0.3)
	s.cumulus(0.3, 4, 0.15, 0.3, 0.6, hex(0xFFFFFF), 0.6)
	s.clouds(0.45, 0.12, 0.055, hex(0xE2F3FD), hex(0xBBDEF6))
	s.clouds(0.7, 0.03, 0.07, hex(0xFFFFFF), hex(0xE0F1FC))
}

func nightHorizon(s *skyline) {
	s.moon(geom.V(0.42, 0.68), 0.115, hex(0xA9BCEC), hex(0x5E7FD0))
	s.streaks(0.06, 0.52, 0.74, hex(0x3A54A0).Fade(0.55))
	s.towers(0.14, 0.16, 0.24, hex(0x264284), hex(0x3470A0), hex(0x6FA4CF))
	s.towers(0.3, 0.06, 0.22, hex(0x1C2F6C), hex(0x2A588E), hex(0xD9BE86))
	s.clouds(0.5, 0.07, 0.045, hex(0x4577AE), hex(0x35609C))
	s.clouds(0.75, 0, 0.06, hex(0x6A9FC8), hex(0x4F84B6))
}

func iceHorizon(s *skyline) {
	s.aurora(0.04, 0.7, hex(0x55FFC0).Fade(0.34))
	s.aurora(0.07, 0.6, hex(0xC08CFF).Fade(0.2))
	s.peaks(0.12, 0.18, 0.36, 7, hex(0x679DCE), hex(0xB4D4E8), hex(0xBBDAF0))
	s.peaks(0.28, 0.07, 0.26, 9, hex(0x5688C4), hex(0xB0CCE8), hex(0xDCEDFA))
	s.clouds(0.5, 0.08, 0.045, hex(0xD9E6F8), hex(0xC0D2F0))
	s.clouds(0.75, 0.005, 0.06, hex(0xF8F8FF), hex(0xE2E8FA))
}

func foundryHorizon(s *skyline) {
	s.sun(geom.V(0.36, 0.4), 0.2, hex(0xB84A38), hex(0x9A3434))
	s.streaks(0.06, 0.42, 0.8, hex(0x3E1C34).Fade(0.55))
	s.works(0.14, 0.2, 0.2, hex(0x6E2A38), hex(0xD0603A))
	s.gears(0.22, hex(0x5A2436))
	s.works(0.34, 0.08, 0.17, hex(0x481E34), hex(0xB8482F))
	s.clouds(0.55, 0.045, 0.025, hex(0xFF8A34), hex(0xE8562C))
	s.clouds(0.8, 0, 0.03, hex(0xFFD45E), hex(0xFF9A38))
}
