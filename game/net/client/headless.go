package client

import (
	"context"
	"errors"
	"time"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// PlayToEnd is PlayHeadless for every round of a series, from this one on. begin gives
// each round's recorder. It gives the last round, and the world that it ends on.
func (m *Match) PlayToEnd(ctx context.Context, begin func(*Match) session.Recorder) (*lobby.Match, *sim.World, error) {
	for c := m.client; ; m = c.Match() {
		world, err := m.PlayHeadless(ctx, begin(m))
		if errors.Is(err, ErrReplaced) && c.Match() != nil && c.Match().Follows(&m.Match) {
			continue // the round ended while the connection was lost
		}
		if err != nil {
			return nil, nil, err
		}
		if ended := m.After(world); ended.Phase == lobby.Over {
			return ended, world, nil
		}
		moved := func() bool {
			m.pickAtOnce()
			return c.Match() != m || !c.State().Playing()
		}
		if err := c.Await(ctx, moved); err != nil {
			return nil, nil, err
		}
		if next := c.Match(); next == nil || !next.Follows(&m.Match) {
			return m.After(world), world, nil
		}
	}
}

// pickAtOnce takes the perks that were drawn for the client's seats, so that nobody waits for a bot.
func (m *Match) pickAtOnce() {
	now := m.client.State().Match
	for _, seat := range m.Seats {
		if now == nil || now.Number != m.Number {
			return
		}
		if offer, ok := now.OfferTo(seat); ok && !offer.Picked {
			_ = m.client.Send(lobby.Pick{Match: now.Number, Seat: seat, Choice: offer.Choice}) // or it stands anyway
		}
	}
}

// PlayHeadless has bots play the client's seats, in real time, and gives the world that the match ends on.
func (m *Match) PlayHeadless(ctx context.Context, record session.Recorder) (*sim.World, error) {
	match, err := m.Play(session.Options{Record: record})
	if err != nil {
		return nil, err
	}
	rules, err := sim.New(m.Content, m.Setup)
	if err != nil {
		return nil, err
	}
	bots, inputs := bot.New(rules, m.Setup.Seed), make([]sim.Input, len(m.Seats))

	for due := time.Now(); match.View().Phase != sim.Over; {
		for i, seat := range m.Seats {
			inputs[i] = bots.Input(match.Predicted(), seat, sim.Normal)
		}
		match.Advance(inputs)
		status := match.Status()
		if status.Err != nil {
			return nil, status.Err
		}
		if m.client.State().Stopped() {
			return nil, ErrStopped
		}
		// A short stall is made up for; after a long one the session finds its own way back.
		if time.Since(due) > time.Second/4 {
			due = time.Now()
		}
		due = due.Add(time.Second * 1000 / time.Duration(sim.TickRate*(1000+status.TimeScale)))
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(time.Until(due)):
		}
	}
	return match.Confirmed().World, nil
}
