//go:build !js

package server_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"ringout/assets/frozen"
	"ringout/game/net/client"
	"ringout/game/net/server"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

func cardOf(c *client.Client, slot uint8) lobby.CardID {
	return lobby.CardID{Member: c.Me(), Slot: slot}
}

func TestAReloadKeepsEveryChoiceAndSeesTheEndThatItMissed(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(1, 0, "Ann")
	couch, watcher := s.join(host, "Bo", "Cy"), s.join(host)
	s.send(couch, lobby.SetCharacter{Card: cardOf(couch, 0), Character: "skipper"},
		lobby.SetColour{Card: cardOf(couch, 1), Colour: 9})
	s.start(host)
	first := s.match(couch, 1)
	ann := s.play(s.match(host, 1))

	if watcher = s.reload(watcher, "Dee"); len(s.match(watcher, 1).Seats) > 0 {
		t.Errorf("the watcher came back to the seats %v", watcher.Match().Seats)
	}
	couch.Close()
	s.awaitEnd(ann)
	couch = s.reload(couch, "Bo")
	s.awaitEnd(ann, s.play(s.match(couch, 1)))

	s.start(host)
	second := s.match(couch, 2)
	if !slices.Equal(second.Seats, []sim.PlayerID{1, 2}) || !reflect.DeepEqual(second.Setup.Seats, first.Setup.Seats) {
		t.Errorf("it had %+v, and has seats %v of %+v", first.Setup.Seats[:3], second.Seats, second.Setup.Seats[:3])
	}
	if seats := second.Setup.Seats; seats[1].Character != "skipper" || seats[2].Colour != 9 || seats[2].Team != 1 {
		t.Errorf("its choices are %+v", seats[1:3])
	}
}

func TestNeitherANewNameNorANewWindowBuysLives(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(600, 0, "Ann", "Al")
	guest := s.join(host, "Bo")
	brawl := choose(frozen.Library(), "brawl", 600)
	brawl.Options.Teams = 0
	s.send(host, brawl)
	s.start(host)
	ann := s.play(s.match(host, 1))

	// Bo runs off the stage, once.
	const seat = 2
	bo := must(s.match(guest, 1).Play(session.Options{}))
	for ann.tick() == 0 || ann.lives(seat) == 3 {
		if bo.Advance([]sim.Input{{Move: sim.FullMove}}); s.ctx.Err() != nil {
			t.Fatal("Bo never fell")
		}
		time.Sleep(time.Second / sim.TickRate)
	}
	guest = s.reload(guest, "Bob")
	m := s.match(guest, 1)
	bob := s.play(m)
	s.until("it plays again", func() bool { return bob.status(seat) == sim.Alive })
	if !slices.Equal(m.Seats, []sim.PlayerID{seat}) || m.Setup.Seats[seat].Name != "Bob" || bob.lives(seat) > 2 {
		t.Errorf("it has the seats %v, as %q with %d lives", m.Seats, m.Setup.Seats[seat].Name, bob.lives(seat))
	}
	if late := s.match(s.join(host, "Bobby"), 1); len(late.Seats) > 0 {
		t.Errorf("a latecomer has the seats %v", late.Seats)
	}
}

func TestTheWindowsOfOneMachineKeepTheirOwnPlaces(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(1, 0, "Ann")
	var tokens []lobby.Token
	open := func(names ...string) *client.Client {
		c := s.enter(host.Address(), client.Options{People: people(names...), Tokens: tokens, NoUDP: true})
		tokens = append([]lobby.Token{c.Status().Token}, tokens...)
		return c
	}
	drop := func(c *client.Client) {
		c.Close()
		s.await(host, "it is missed", func() bool {
			m, _ := host.State().Member(c.Me())
			return m.Away
		})
	}
	first, second := open("Bo"), open("Bo")
	if first.Me() == second.Me() || first.Status().Err != nil {
		t.Fatalf("the second window took the first one's place: %v", first.Status().Err)
	}
	drop(second)
	drop(first)
	if watcher := open(); watcher.State().CardsHeld(watcher.Me()) > 0 {
		t.Error("a window that asked to watch was seated")
	}
	if reloaded := open("Bo"); reloaded.Me() != first.Me() {
		t.Errorf("the first window, member %d, came back as %d", first.Me(), reloaded.Me())
	}
}

func TestAGameThatRestartsBeforeItIsMissedGetsItsPlace(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(1, 0, "Ann")
	dead, network := s.joinByProxy(host, "Bo")
	network.down.Store(true)
	network.mute.Store(true)
	again := s.enter(host.Address(), client.Options{People: people("Bo"), Tokens: []lobby.Token{dead.Status().Token}})
	if again.Me() != dead.Me() {
		t.Errorf("member %d came back as %d", dead.Me(), again.Me())
	}
}

func TestACommandOutlastsAReconnectionAndIsAppliedOnce(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(1, 0, "Ann")
	guest, network := s.joinByProxy(host, "Bo")
	second := cardOf(guest, 1)

	// The server applies this but its answer is lost, and the host then clears the card away.
	network.mute.Store(true)
	if err := guest.SendAll(lobby.Sit{Slot: 1}, lobby.SetUnplugged{Card: second, Unplugged: true}); err != nil {
		t.Fatal(err)
	}
	s.await(host, "it sees the card", func() bool { return host.State().CardsHeld(guest.Me()) == 2 })
	s.send(host, lobby.Remove{Card: second})
	network.cut()
	network.mute.Store(false)
	s.await(guest, "it notices", func() bool { return guest.Status().Reconnecting })

	s.send(guest, lobby.Rename{Card: cardOf(guest, 0), Name: "Bob"})
	if cards := guest.State().Cards; len(cards) != 2 || cards[1].Seat.Name != "Bob" {
		t.Errorf("the cards are %+v", cards)
	}
}

func TestAClientReconnectsByItselfUntilTheServerIsGone(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(600, 2, "Ann")
	guest, network := s.joinByProxy(host, "Bo")
	m := s.match(guest, 1)
	ann, bo := s.play(s.match(host, 1)), s.play(m)
	s.until("both play", func() bool { return ann.status(1) == sim.Alive })

	network.mute.Store(true)
	s.await(guest, "it notices the silence", func() bool { return guest.Status().Reconnecting })
	network.mute.Store(false)
	lost := ann.tick()
	s.until("it plays on", func() bool { return bo.tick() > lost+2*sim.TickRate && bo.status(1) == sim.Alive })
	if guest.Match() != m || len(guest.State().Members) != 2 {
		t.Errorf("it came back as somebody else: %+v", guest.State().Members)
	}

	network.Close()
	network.cut()
	if <-bo.done; bo.err == nil || !strings.Contains(bo.err.Error(), "has gone away") {
		t.Errorf("with the server gone, it says %v", bo.err)
	}
}

func TestASleeperWhoseSeatWasGivenUpIsToldAndSeatedAgain(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{Limits: server.Limits{SeatKept: 100 * time.Millisecond}})
	host := s.host(600, 2, "Ann")
	guest, network := s.joinByProxy(host, "Bo")
	ann, asleep := s.play(s.match(host, 1)), s.play(s.match(guest, 1))
	network.down.Store(true)
	network.cut()
	s.await(host, "the seat is given up", func() bool {
		return host.State().LastID == 2 && len(host.State().Members) == 1
	})
	network.down.Store(false)

	<-asleep.done
	m := s.match(guest, 1)
	s.play(m)
	s.until("it plays again", func() bool { return ann.status(m.Seats[0]) == sim.Alive })
	if status := guest.Status(); !strings.Contains(status.Notice, "seat was given up") || status.Err != nil {
		t.Errorf("it is told %q, %v", status.Notice, status.Err)
	}
}
