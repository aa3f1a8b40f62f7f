package sound

import (
	"math"
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Listener is where a match is heard from.
type Listener struct {
	// Centre and HalfWidth are the part of the world that is on screen. With no
	// width it is the whole arena, which suits a split screen.
	Centre    fixed.Vec
	HalfWidth fixed.Num
	// Local has the players at this machine. What concerns them is louder.
	Local []sim.PlayerID
}

// previousTick is what is remembered of the tick before.
type previousTick struct {
	charge  [sim.MaxPlayers]fixed.Num
	trigger [sim.MaxPlayers]fixed.Num
	stance  [sim.MaxPlayers]sim.Stance
	clock   sim.Ticks
	tick    sim.Tick
}

// attenuation says how far a sound carries.
type attenuation uint8

const (
	nearby     attenuation = iota // panned, and fading beyond the screen's edge
	personal                      // like nearby, but faint unless it concerns a local player
	arena                         // panned, and loud wherever it is
	everywhere                    // an announcement: centred, and in tune
)

// PlayTick plays what happened in one tick.
func (s *Speaker) PlayTick(stage *sim.Stage, view *sim.View, listener Listener) {
	if s == nil {
		return
	}
	s.clips.load(stage)
	if listener.HalfWidth <= 0 {
		listener.Centre, listener.HalfWidth = view.Bounds.Centre(), max(view.Bounds.Size().X/2, fixed.One)
	}
	s.locked(func() {
		s.last.tick = view.Tick
		var played, playedForLocal [effectCount]bool
		for _, e := range view.Events {
			sound, falloff, gain, pitch := soundOf(stage, e)
			mine := listener.has(e.Player) || listener.has(e.Other)
			if clip := s.clips.of(view, e); clip != nil {
				s.playClip(clip, falloff, gain, pitch, e.Pos, mine, listener)
				s.markHit(e, listener)
				continue
			}
			// Many of one sound at one instant are only louder, so a fan of pellets is one.
			if playedForLocal[sound] || played[sound] && !mine {
				continue
			}
			played[sound], playedForLocal[sound] = true, mine
			s.playAt(sound, falloff, gain, pitch, e.Pos, mine, listener)
			s.markHit(e, listener)
		}
		s.playCharges(view, listener)
		s.playTriggers(stage, view, listener)
		s.playStances(view, listener)
		s.playArena(stage, view, listener)
		s.playClock(view)
	})
}

// markHit tells a local player that they have struck someone.
func (s *Speaker) markHit(e sim.Event, listener Listener) {
	if e.Type == sim.Struck && e.Other != e.Player && listener.has(e.Other) {
		s.playAt(hitMarker, everywhere, 1, 1, e.Pos, true, listener)
	}
}

// StopLoops stops what would otherwise go on sounding while a match stands still.
func (s *Speaker) StopLoops() {
	s.locked(func() {
		for i := range s.mixer.tones {
			s.mixer.tones[i].life, s.mixer.triggers[i].life = 0, 0
		}
	})
}

func (l Listener) has(p sim.PlayerID) bool { return slices.Contains(l.Local, p) }

// spatialise gives the gain and the pan of a sound.
func (l Listener) spatialise(at fixed.Vec, falloff attenuation, mine bool) (gain, pan float64) {
	if falloff == everywhere {
		return 1, 0
	}
	off, half := at.Sub(l.Centre), l.HalfWidth.Float()
	pan = 0.75 * max(-1, min(off.X.Float()/half, 1))
	if mine || falloff == arena {
		return 1, pan
	}
	gain = 0.7 / (1 + 2*max(math.Hypot(off.X.Float(), off.Y.Float())/half-1, 0))
	if falloff == personal && len(l.Local) > 0 {
		gain /= 2
	}
	return gain, pan
}

func (s *Speaker) playAt(sound effect, falloff attenuation, gain, pitch float64, at fixed.Vec, mine bool, l Listener) {
	near, pan := l.spatialise(at, falloff, mine)
	if falloff != everywhere {
		// Seeded by the moment and the place, so that a replay sounds as its match did.
		random := fixed.NewRand(uint64(s.last.tick)<<40 ^ uint64(at.X)<<8 ^ uint64(sound))
		pitch *= semitones(0.8 * random.Between(-fixed.One, fixed.One).Float())
	}
	s.mixer.effects.fadeOut(s.bank[sound])
	s.mixer.effects.play(s.bank[sound], gain*near, pitch, pan)
}

var eventSounds = [...]struct {
	effect
	attenuation
}{
	sim.Jumped: {jump, personal}, sim.Landed: {land, personal}, sim.Dashed: {dash, nearby},
	sim.Knocked: {knock, nearby}, sim.Shot: {machineGun, nearby}, sim.Struck: {hit, nearby},
	sim.Blasted: {blast, nearby}, sim.Killed: {kill, arena}, sim.RangOut: {ringOut, arena},
	sim.Respawned: {respawn, nearby}, sim.Left: {leave, everywhere}, sim.Thrown: {throw, nearby},
	sim.Sparked: {spark, nearby}, sim.Bounced: {bounce, nearby}, sim.Deflected: {deflect, nearby},
	sim.Switched: {switchWeapon, personal}, sim.Emptied: {empty, personal}, sim.Reloaded: {reload, personal},
	sim.PickedUp: {pickUp, nearby}, sim.PropSpawned: {propSpawn, nearby}, sim.Thudded: {thud, nearby},
	sim.Scored: {point, everywhere}, sim.HillMoved: {hillMove, everywhere}, sim.SuddenDeath: {suddenDeath, everywhere},
	sim.Ended: {end, everywhere}, sim.Dropped: {throw, nearby},

	sim.FlagTaken: {flagTake, everywhere}, sim.FlagDropped: {flagDrop, everywhere},
	sim.FlagReturned: {flagReturn, everywhere}, sim.FlagCaptured: {flagCapture, everywhere},
	sim.Promoted: {promote, personal}, sim.Demoted: {demote, personal},

	sim.Cracked: {crack, nearby}, sim.Launched: {launch, nearby}, sim.Parried: {parry, nearby},
	sim.Grabbed: {grab, personal}, sim.WallJumped: {wallJump, personal}, sim.Pounded: {pound, nearby},

	sim.Broke: {collapse, nearby}, sim.Regrew: {regrow, nearby}, sim.Creaked: {creak, nearby},
	sim.Sprang: {boing, nearby}, sim.Splashed: {splash, nearby},
	sim.Taunted: {jeer, nearby},
}

// soundOf chooses an event's sound. Stronger things are louder and deeper.
func soundOf(stage *sim.Stage, e sim.Event) (sound effect, falloff attenuation, gain, pitch float64) {
	if int(e.Type) >= len(eventSounds) { // from a newer game's replay
		return thud, nearby, 0, 1
	}
	sound, falloff, gain, pitch = eventSounds[e.Type].effect, eventSounds[e.Type].attenuation, 1, 1
	scaled := func(full float64) {
		strength := max(0, min(e.Power.Float()/full, 1))
		gain, pitch = 0.5+0.6*strength, 1.2-0.3*strength
	}
	switch e.Type {
	case sim.Shot:
		if int(e.Weapon) < len(stage.Weapons) {
			sound = weaponSounds[stage.Weapons[e.Weapon].Look]
		}
		boost := min(e.Power.Float()/sim.MaxBoost.Float(), 1)
		gain, pitch = 1+0.3*boost, 1-0.2*boost
	case sim.Jumped:
		if e.IsAirDash() {
			sound = airDash
		} else if e.InAir() {
			sound = airJump
		}
	case sim.Killed:
		if e.IsBurst() {
			sound = burst
		}
	case sim.Taunted:
		sound = tauntOf(stage, e.Player)
	case sim.Broke:
		if e.IsSnap() {
			sound = snap
		} else {
			scaled(2)
		}
	case sim.Struck, sim.Splashed:
		if e.DamageType == sim.ByHazard {
			sound = sizzle
		}
	case sim.Launched:
		scaled(35)
	case sim.Pounded:
		scaled(3)
	case sim.Scored:
		if e.IsGoal() {
			sound = goal
		}
	case sim.Dashed, sim.Knocked:
		scaled(1)
	case sim.Blasted:
		scaled(5)
	case sim.Landed, sim.Thudded, sim.Bounced:
		scaled(25)
	}
	return sound, falloff, gain, pitch
}

// playCharges raises each charging brawler's tone by two octaves, and rings when it is full.
func (s *Speaker) playCharges(view *sim.View, listener Listener) {
	for i := range min(len(view.Brawlers), sim.MaxPlayers) {
		b, tone, before := &view.Brawlers[i], &s.mixer.tones[i], s.last.charge[i]
		s.last.charge[i] = b.Charge
		if b.Status != sim.Alive || b.Charge <= 0 || b.Dashing {
			tone.life = 0
			continue
		}
		mine := listener.has(b.Player)
		gain, pan := listener.spatialise(b.Pos, personal, mine)
		tone.pitch = middleC / 2 * semitones(24*min(b.Charge, fixed.One).Float())
		tone.gain, tone.pan, tone.life = 0.08*gain, pan, sampleCount(0.15)
		if b.Charge >= fixed.One && before < fixed.One {
			s.playAt(charged, nearby, 1, 1, b.Pos, mine, listener)
		}
	}
}

// playClock ticks off the last five seconds.
func (s *Speaker) playClock(view *sim.View) {
	seconds := sim.Ticks.WholeSeconds
	now := seconds(view.Clock)
	if view.Phase == sim.Playing && now == seconds(s.last.clock)-1 && now > 0 && now <= 5 {
		s.mixer.effects.play(s.bank[clockTick], 1, 1, 0)
	}
	s.last.clock = view.Clock
}
