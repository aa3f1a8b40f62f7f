//go:build !js

package server_test

import (
	"context"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/game/net/server"
	"ringout/sim"
)

func TestARoomOverItsTickBudgetIsClosedWithTheReason(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{Limits: server.Limits{TickBudget: time.Microsecond}})
	waiting, playing := s.host(600, 0, "Ann"), s.host(600, 1, "Bo")
	if got := s.refusal(playing); !strings.Contains(got, "too heavy for the server") {
		t.Errorf("its player is told: %s", got)
	}
	if err := waiting.Status().Err; err != nil || s.metric("ringout_rooms") != 1 {
		t.Errorf("the room beside it: %v", err)
	}
}

func TestAMatchStopsWhileNobodyIsThere(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(600, 1, "Ann")
	s.match(host, 1)
	s.until("the match is on", func() bool { return s.metric("ringout_matches") == 1 })
	host.Close()
	s.until("the match stops", func() bool { return s.metric("ringout_matches") == 0 })

	again := s.reload(host, "Ann")
	ann := s.play(s.match(again, 1))
	s.until("it goes on", func() bool { return ann.tick() > 0 })
}

func TestDrainingEndsWhenTheLastPlayerLeaves(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	host := s.host(600, 1, "Ann")
	s.match(host, 1)
	drained := make(chan error)
	go func() { drained <- s.Drain(s.ctx) }()
	s.until("it is draining", func() bool {
		status, _ := s.get("healthz")
		return status == http.StatusServiceUnavailable
	})
	host.Close()
	if err := <-drained; err != nil {
		t.Error(err)
	}
}

func TestDrainingLetsAMatchFinish(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	playing, idle := s.host(2, 1, "Ann"), s.host(2, 0, "Bo")
	ann := s.play(s.match(playing, 1))
	if status, _ := s.get("healthz"); status != http.StatusOK {
		t.Errorf("health is %d", status)
	}
	drained := make(chan error)
	go func() { drained <- s.Drain(s.ctx) }()

	if got := s.refusal(idle); !strings.Contains(got, "shutting down") {
		t.Errorf("a room with no match: %s", got)
	}
	if got := s.refusal(s.dial(s.newAddress(), client.Options{Create: true})); !strings.Contains(got, "shutting down") {
		t.Errorf("a new room: %s", got)
	}
	if status, _ := s.get("healthz"); status != http.StatusServiceUnavailable {
		t.Errorf("while draining, health is %d", status)
	}
	s.awaitEnd(ann)
	if err := <-drained; err != nil {
		t.Error(err)
	}
}

func TestDrainingHasALimit(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{})
	ann := s.play(s.match(s.host(600, 1, "Ann"), 1))
	ctx, cancel := context.WithCancel(s.ctx)
	cancel()
	err := s.Drain(ctx)
	s.Close()
	if <-ann.done; err == nil || ann.err == nil || !strings.Contains(ann.err.Error(), "shutting down") {
		t.Errorf("the drain says %v, and the player %v", err, ann.err)
	}
}

func TestARoomThatRefusesItsOwnCreatorCloses(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{NoUDP: true})
	hello := protocol.Hello{Version: protocol.Version, Rules: sim.RulesVersion, Create: true, Quick: true}
	why := s.raw(s.newAddress()).send(protocol.Encode(protocol.ClientMessage{Hello: &hello})).goodbye()
	if rooms := s.metric("ringout_rooms"); why == "" || rooms != 0 {
		t.Errorf("it was told %q, and %g rooms are open", why, rooms)
	}
}

func TestAnEmptyRoomCloses(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{Limits: server.Limits{SeatKept: 100 * time.Millisecond}})
	playing, idle := s.host(600, 1, "Ann"), s.host(600, 0, "Bo")
	s.match(playing, 1)
	playing.Close()
	idle.Leave()
	s.until("the rooms and the match are gone", func() bool {
		return s.metric("ringout_rooms")+s.metric("ringout_matches") == 0
	})
	if got := s.refusal(s.dial(playing.Address(), client.Options{})); !strings.Contains(got, "no room") {
		t.Errorf("joining it: %s", got)
	}
}

// This test counts the process's goroutines, so it does not run beside the others.
func TestARoomLeavesNoGoroutineBehind(t *testing.T) {
	s := serve(t, server.Config{Limits: server.Limits{SeatKept: time.Millisecond}})
	before := runtime.NumGoroutine()
	host := s.host(60, 2, "Ann")
	guest := s.enter(host.Address(), client.Options{People: people("Bo")})
	s.match(guest, 1)
	s.await(guest, "its data channel answers", func() bool { return guest.Status().Direct })
	hasty := s.enter(host.Address(), client.Options{}) // it goes while its channel is being set up
	hasty.Close()
	host.Leave()
	guest.Close()
	s.until("the room and every goroutine of it have gone", func() bool {
		return strings.Contains(s.log(), "room closed") && runtime.NumGoroutine() <= before
	})
}
