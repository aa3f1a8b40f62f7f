package sim

func beginObjective(f *Frame) {
	f.solver.Index(f.physics()) // the rules may cast
	f.mode.Rules.Begin(f)
}

func playObjective(f *Frame) {
	switch f.Phase {
	case Playing:
		f.mode.Rules.Play(f)
	case Overtime:
		f.mode.Rules.PlayOvertime(f)
	}
}

// judge decides whether the match is over.
func judge(f *Frame) {
	switch f.Phase {
	case Playing:
		if f.mode.Lives > 0 && f.HasOpponents {
			endIfOneSideLeft(f, LastStanding)
		}
		if f.mode.ScoreLimit > 0 {
			f.EndAtScore(f.mode.ScoreLimit, ScoreReached)
		}
		if f.Phase == Playing && f.Tick >= Tick(f.length) {
			ringBell(f)
		}
	case Overtime:
		f.OvertimeTicks++
		endIfOneSideLeft(f, Outlasted)
	}
}

// contenders are the players who can still win: at the controls, or away for less than the mode's patience.
func contenders(f *Frame) (present, away Players) {
	for i := range f.seated() {
		switch p := &f.Players[i]; {
		case p.Fate != Contending || p.Status == Vacant:
		case p.Away == 0:
			present.add(PlayerID(i))
		case p.Away < f.mode.Patience:
			away.add(PlayerID(i))
		}
	}
	return present, away
}

// endIfOneSideLeft ends the match once no two sides are left in it.
func endIfOneSideLeft(f *Frame, reason Reason) {
	present, away := contenders(f)
	var winners Players
	if present != 0 {
		winners = f.seats[present.first()].side
	}
	if (present|away)&^winners != 0 {
		return
	}
	switch forfeited := anyForfeits(f, winners); {
	case winners == 0 && forfeited:
		reason = Abandoned
	case winners == 0:
		reason = Draw
	case forfeited:
		reason = Forfeit
	}
	end(f, winners, reason)
}

// anyForfeits reports whether someone beside the winners is out only by being absent.
func anyForfeits(f *Frame, winners Players) bool {
	for _, a := range f.seated() {
		p := a.player
		stillIn := p.Fate == Contending || p.EliminatedAt == f.Tick
		if !winners.Has(a.id) && p.Status != Vacant && p.Away >= min(f.mode.Absence, f.mode.Patience) && stillIn {
			return true
		}
	}
	return false
}

// leadersOf are the sides with the best standing among some players.
func leadersOf(f *Frame, among Players) (leaders Players) {
	var best int32
	for i := range f.seated() {
		a := &f.actors[i]
		switch standing := f.standing(f.World, a.id); {
		case !among.Has(a.id):
		case leaders == 0 || standing > best:
			leaders, best = a.side, standing
		case standing == best:
			leaders |= a.side
		}
	}
	return leaders
}

// ringBell gives the match to the leading side, or sends tied ones to sudden
// death. Play goes on a little while that turns on someone who may be back.
func ringBell(f *Frame) {
	present, away := contenders(f)
	leaders := leadersOf(f, present)
	patient := Tick(f.length).After(f.mode.Patience).Running(f.Tick)
	switch {
	case f.HasOpponents && patient && leaders != leadersOf(f, present|away): // play on
	case leaders == 0:
		end(f, 0, Abandoned)
	case leaders != f.seats[leaders.first()].side: // more than one side leads
		startSuddenDeath(f, leaders)
	case leaders != leadersOf(f, stillContending(f)):
		end(f, leaders, Forfeit) // someone absent has as much or more
	default:
		end(f, leaders, TimeUp)
	}
}

// stillContending are the players who are not eliminated, however long they have been away.
func stillContending(f *Frame) (players Players) {
	for _, a := range f.seated() {
		if a.player.Status != Vacant && a.player.Fate == Contending {
			players.add(a.id)
		}
	}
	return players
}

func startSuddenDeath(f *Frame, leaders Players) {
	f.Phase = Overtime
	f.EmitFor(Nobody, Event{Type: SuddenDeath})
	for i := range f.seated() {
		a := &f.actors[i]
		p := a.player
		inArena := p.Status == Alive || p.Status == Dead
		if inArena && leaders.Has(a.id) {
			p.Respawn = min(p.Respawn, f.Tick.After(1))
			continue
		}
		if inArena {
			despawn(f, a, Out)
		}
		p.eliminate(f.Tick)
	}
}

func (p *Player) eliminate(now Tick) {
	if p.Fate == Contending {
		p.Fate, p.EliminatedAt = Eliminated, now
	}
}

// End ends the match, with the win for a player's side.
func (f *Frame) End(winner PlayerID, reason Reason) { end(f, f.seats[winner].side, reason) }

// EndAtScore ends the match if one side has at least a score, and more than every other.
// Sides that get there together play on. Practice does not end, and the absent cannot win.
func (f *Frame) EndAtScore(limit int32, reason Reason) {
	present, _ := contenders(f)
	leader, best, tied := Nobody, limit, false
	for p := range PlayerID(len(f.seats)) {
		switch score := f.SideScore(f.World, p); {
		case !present.Has(p) || score < best || f.Allies(leader, p):
		case leader == Nobody || score > best:
			leader, best, tied = p, score, false
		default:
			tied = true
		}
	}
	if f.HasOpponents && leader != Nobody && !tied {
		f.End(leader, reason)
	}
}

// SideScore is the score of a player and their team together.
func (s *Sim) SideScore(w *World, p PlayerID) (sum int32) {
	for other := range PlayerID(len(s.seats)) {
		if s.Allies(p, other) {
			sum += w.Players[other].Score
		}
	}
	return sum
}

func end(f *Frame, winners Players, reason Reason) {
	if f.Phase == Over {
		return
	}
	f.Phase, f.Reason, f.EndedAt = Over, reason, f.Tick
	event := Event{Type: Ended, Player: Nobody, Other: Nobody}
	for i := range f.seated() {
		if a := &f.actors[i]; winners.Has(a.id) && a.player.Status != Vacant && a.player.Away == 0 {
			a.player.Fate = Victor
			event.Player, event.Pos = a.id, a.body.Pos
		}
	}
	f.Emit(event)
}

// standing is what a player's side has to show.
func (s *Sim) standing(w *World, p PlayerID) (sum int32) {
	for i := range s.seats {
		if s.seats[p].side.Has(PlayerID(i)) && w.Players[i].Status != Vacant {
			sum += s.mode.Rules.Standing(&w.Players[i])
		}
	}
	return sum
}
