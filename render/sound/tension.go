package sound

import "ringout/sim"

// Music says what the music should be. The zero value is that of the menus.
type Music struct {
	Theme   string // a map's
	Tension Tension
	// Fade runs from 0 to 1, at which the music waits where it is.
	Fade float64
}

// Tension is how near a match is to being decided. Each step is faster and busier.
type Tension uint8

// The tensions.
const (
	Calm Tension = iota
	MatchPoint
	SuddenDeath
)

// finalStretch is the time before the bell that counts as match point.
const finalStretch = 15 * sim.TickRate

// MusicOf is the music for a moment of a match.
func MusicOf(stage *sim.Stage, view *sim.View) Music {
	m := Music{Theme: stage.Map.Theme}
	switch {
	case view.Phase == sim.Overtime:
		m.Tension = SuddenDeath
	case view.Phase == sim.Playing && atMatchPoint(stage, view):
		m.Tension = MatchPoint
	}
	return m
}

// atMatchPoint reports whether one more round, point or life, or the bell, could settle it all.
func atMatchPoint(stage *sim.Stage, view *sim.View) bool {
	// A side is a team or, past those, a player on their own.
	var sides [int(sim.MaxTeams) + 1 + sim.MaxPlayers]struct{ score, lives int32 }
	oneRoundOff := false
	for i := range min(len(view.Brawlers), len(stage.Seats)) {
		b, seat := &view.Brawlers[i], &stage.Seats[i]
		if b.Status == sim.Vacant {
			continue
		}
		oneRoundOff = oneRoundOff || seat.Wins == stage.Series.ToWin-1
		side := int(seat.Team)
		if seat.Team == sim.NoTeam {
			side = int(sim.MaxTeams) + 1 + i
		}
		sides[side].score += b.Score
		sides[side].lives += b.Lives
	}
	if stage.Series.On() {
		return oneRoundOff
	}
	var standing, onLastLife int
	for _, side := range sides {
		if limit := stage.Mode.ScoreLimit; limit > 1 && side.score >= limit-1 {
			return true
		}
		if side.lives > 0 {
			standing++
		}
		if side.lives == 1 {
			onLastLife++
		}
	}
	return standing == 2 && onLastLife > 0 || view.Clock <= finalStretch
}

// SetMusic changes the music, from its next beat. Call it in every frame: while the
// music has faded out and no effect plays, it lets the device rest.
func (s *Speaker) SetMusic(m Music) {
	s.locked(func() {
		s.mixer.music.wanted = m
		if s.player != nil {
			restDevice(m.Fade == 1 && !s.mixer.effects.playing())
		}
	})
}
