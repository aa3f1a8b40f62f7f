package replay

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// What no content goes past.
const (
	maxText       = 1024           // bytes
	maxAssets     = 1024           // of one kind
	maxObjectSize = 16 * fixed.One // of a brawler, a prop or a gun
	maxReach      = 2000 * fixed.One
	maxExtent     = sim.MaxMapSide * fixed.One
)

// check refuses a stage that no content could have made, so that whatever
// draws a replay can trust it as it trusts a live match.
func (h *Head) check() error {
	s := &h.Stage
	switch {
	case len(s.Seats) != len(h.Setup.Seats) || !validSeats(s.Seats, s):
		return damaged("its seats are out of range")
	case s.Series != h.Setup.Series || !validSeries(s.Series, len(s.Seats)):
		return damaged("its series is out of range")
	case !validMap(&s.Map, s) || !validFeatures(s) || !validPainting(&s.Map):
		return damaged("its map is out of range")
	case !validMode(&s.Mode) || !validLooks(s) || !validPatches(s.Variants):
		return damaged("its assets are out of range")
	}
	return nil
}

func all[T any](items []T, ok func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}

func validText(text string) bool { return len(text) <= maxText }

func validAsset(a sim.Asset) bool {
	return validText(a.Name) && validText(a.Title) && validText(a.About)
}

func validSeries(s sim.Series, seats int) bool {
	return fixed.Between(int(s.Challengers), 0, min(seats, sim.MaxChallengers)) &&
		s.Round >= 0 && fixed.Between(s.ToWin, 0, sim.MaxWins)
}

func validMode(m *sim.ModeLook) bool {
	const mostColumns = 16
	return validAsset(m.Asset) && fixed.Between(m.Length, 1, sim.MaxLength) &&
		validText(m.Rule) && validText(m.Tiebreak) && validText(m.Unit) && validText(m.Victory) &&
		len(m.Scoring) <= mostColumns && len(m.Counters) <= mostColumns && all(m.Counters, validText) &&
		len(m.Ladder) <= maxAssets
}

func within(limit fixed.Num) func(fixed.Vec) bool {
	return func(v fixed.Vec) bool { return v.Within(limit) }
}

func validSeats(seats []sim.SeatLook, stage *sim.Stage) bool {
	return len(seats) >= 1 && len(seats) <= sim.MaxPlayers && all(seats, func(s sim.SeatLook) bool {
		return s.Team <= sim.MaxTeams && s.Colour < sim.MaxPlayers && s.Level <= sim.LastLevel &&
			validText(s.Name) && validText(s.Title) && validText(s.Character) &&
			fixed.Between(s.Radius, quantum, maxObjectSize) && fixed.Between(s.Height, quantum, maxObjectSize) &&
			fixed.Between(s.Health, quantum, maxAmount) && fixed.Between(s.Wins, 0, sim.MaxWins) &&
			validPicture(s.Picture) && validPicture(s.HatPicture) &&
			validPatches(s.PerkLooks) && validWeapons(s.Weapons, stage) && all(s.Bullets, validBullet)
	})
}

func validPatches(patches []sim.PatchLook) bool {
	return len(patches) <= sim.MaxPerks && all(patches, func(p sim.PatchLook) bool {
		return validAsset(p.Asset) && validText(p.Icon) && p.Count >= 1 && p.Count <= sim.MaxPerks
	})
}

func validWeapons(weapons []sim.WeaponLook, s *sim.Stage) bool {
	small := within(maxObjectSize)
	return all(weapons, func(w sim.WeaponLook) bool {
		return validAsset(w.Asset) && small(w.Muzzle) && w.Ammo > 0 && int(w.Bullet) < len(s.Bullets) &&
			fixed.Between(w.Reach, 0, maxReach) && fixed.Between(w.Lift, 0, maxReach) && validPicture(w.Picture)
	})
}

func validBullet(b sim.BulletLook) bool {
	return validAsset(b.Asset) && fixed.Between(b.Field, 0, maxReach) &&
		fixed.Between(b.Swell, -fixed.Half, fixed.One) && validPicture(b.Picture)
}

func validPicture(p sim.Picture) bool {
	return p.IsZero() ||
		fixed.Between(p.Scale, sim.MinPictureScale, sim.MaxPictureScale) && p.Offset.Within(sim.MaxPictureOffset)
}

func validLooks(s *sim.Stage) bool {
	small := within(maxObjectSize)
	return max(len(s.Weapons), len(s.Bullets), len(s.Props)) <= maxAssets &&
		validWeapons(s.Weapons, s) &&
		all(s.Bullets, validBullet) &&
		all(s.Props, func(p sim.PropLook) bool {
			o := p.Outline
			return validAsset(p.Asset) && len(o.Points) > 0 && all(o.Points, small) &&
				fixed.Between(o.Radius, 0, maxObjectSize) && validPicture(p.Picture)
		})
}
