//go:build !js

package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"

	"ringout/assets/frozen"
	"ringout/game/net/client"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/lobby/lobbytest"
)

// TestRandomRooms throws joins, leaves, reloads, renames, choices and starts at rooms on a real server.
// Most of a step is the wait for a broadcast, so the seeds run side by side.
func TestRandomRooms(t *testing.T) {
	t.Parallel()
	const steps = 70
	seeds := uint64(6)
	if testing.Short() {
		seeds = 2
	}
	contents := []*sim.Content{must(frozen.Library().Content("skyline")), must(frozen.Library().Content("stadium"))}
	var rooms sync.WaitGroup
	for seed := range seeds {
		rooms.Go(func() {
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				r := newRandomRoom(servePublic(t), lobbytest.New(seed, contents...))
				for range steps {
					r.step()
				}
				if r.state.Match == nil {
					t.Error("no match was started, so the seed tests too little")
				}
			})
		})
	}
	rooms.Wait()
}

type randomRoom struct {
	*testServer
	*lobbytest.Generator
	observer      *client.Client // never acts, and keeps the room open
	present, away []*client.Client
	state         lobby.State // that everyone last agreed on
}

func newRandomRoom(s *testServer, g *lobbytest.Generator) *randomRoom {
	host := s.host(1, 0, "Ann")
	r := &randomRoom{testServer: s, Generator: g, observer: s.join(host), present: []*client.Client{host}}
	r.converge()
	return r
}

// take removes a random client from a list.
func (r *randomRoom) take(list *[]*client.Client) *client.Client {
	i := r.Below(len(*list))
	c := (*list)[i]
	*list = slices.Delete(*list, i, i+1)
	return c
}

func (r *randomRoom) step() {
	// expected is the state whose cards each member should find unchanged: the last agreed, or its own prediction.
	expected := map[lobby.MemberID]lobby.State{}
	for _, c := range slices.Concat(r.present, r.away) {
		expected[c.Me()] = r.state
	}
	switch action := r.Below(10); {
	case len(r.present) == 0 || action == 0 && len(r.present) < 5:
		people := []lobby.Profile{r.Profile(), r.Profile()}[:r.Below(3)]
		r.present = append(r.present, r.enter(r.observer.Address(), client.Options{People: people, NoUDP: true}))
	case action == 1 && len(r.away) > 0:
		r.comeBack(r.take(&r.away), expected)
	case action == 2:
		r.comeBack(r.take(&r.present), expected)
	case action == 3 && len(r.present) > 2:
		c := r.take(&r.present)
		if r.Below(2) == 0 {
			c.Leave()
			delete(expected, c.Me())
		} else {
			c.Close()
			r.away = append(r.away, c)
		}
	default:
		r.race(expected)
	}
	r.converge()
	if err := lobbytest.CheckStartable(r.state); err != nil {
		r.t.Fatal(err)
	}
	for id, before := range expected {
		if err := lobbytest.CheckKept(before, r.state, id); err != nil {
			r.t.Fatalf("member %d: %v", id, err)
		}
	}
}

// comeBack reloads a client, at times under a new name.
func (r *randomRoom) comeBack(c *client.Client, expected map[lobby.MemberID]lobby.State) {
	name := r.Profile().Name
	again := r.reload(c, name)
	if again.Me() != c.Me() {
		r.t.Fatalf("member %d came back as %d", c.Me(), again.Me())
	}
	r.present = append(r.present, again)
	if name != "" {
		renamed := again.State()
		renamed.Match = r.state.Match
		expected[c.Me()] = renamed
	}
}

// race has everyone send commands at once, none having seen the others'.
func (r *randomRoom) race(expected map[lobby.MemberID]lobby.State) {
	predicted := map[lobby.MemberID]lobby.State{}
	for _, c := range r.present {
		for range r.Below(4) {
			command := r.Command(r.state, c.Me())
			if remove, ok := command.(lobby.Remove); ok {
				delete(expected, remove.Card.Member)
			}
			_ = c.Send(command) // some are meant to be refused
		}
		predicted[c.Me()] = c.State()
	}
	r.converge()
	// What a member asked for holds. Another may have got to a name first, so that is taken as it came out.
	for id, own := range predicted {
		if before, ok := expected[id]; ok {
			before.Cards = slices.Clone(before.Cards)
			for i, card := range before.Cards {
				asked, _ := own.Card(card.ID)
				got, _ := r.state.Card(card.ID)
				before.Cards[i].Profile, before.Cards[i].Seat.Name = asked.Profile, got.Seat.Name
			}
			expected[id] = before
		}
	}
}

// converge waits until every command is answered and everyone has the same state, with the right people in it.
func (r *randomRoom) converge() {
	r.await(r.observer, "everyone agrees", func() bool {
		r.state = r.observer.State()
		here := slices.DeleteFunc(slices.Clone(r.state.Members), func(m lobby.Member) bool { return m.Away })
		return len(here) == len(r.present)+1 && !slices.ContainsFunc(r.present, r.disagrees)
	})
}

func (r *randomRoom) disagrees(c *client.Client) bool {
	status, state := c.Status(), c.State()
	if status.Err != nil {
		r.t.Fatalf("member %d was sent away: %v", c.Me(), status.Err)
	}
	if status.Unconfirmed > 0 || !slices.Equal(must(json.Marshal(state)), must(json.Marshal(r.state))) {
		return true
	}
	if state.Content.Fingerprint != r.state.Content.Fingerprint {
		return true
	}
	if !state.Playing() {
		return false
	}
	m := c.Match()
	return m == nil || m.Number != state.Match.Number || !slices.Equal(m.Seats, state.Match.SeatsOf(c.Me()))
}
