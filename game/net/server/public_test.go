//go:build !js

package server_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"ringout/assets/frozen"
	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/game/net/server"
	"ringout/sim"
	"ringout/sim/lobby"
)

func servePublic(t testing.TB) *testServer {
	limits := server.Limits{Rooms: 2000, RoomsPerAddress: 2000, Connections: 4000, ConnectionsPerAddress: 4000}
	return serve(t, server.Config{NoUDP: true, Library: frozen.Library(), Limits: limits})
}

func (s *testServer) listed() (codes []protocol.Code) {
	for _, room := range must(client.List(s.ctx, s.url, 1)).Rooms {
		codes = append(codes, room.Code)
	}
	return codes
}

func (s *testServer) quick(name string, tokens ...lobby.Token) *client.Client {
	options := client.Options{People: []lobby.Profile{{Name: name}}, NoUDP: true}
	c := client.Quick(s.url, options, func(protocol.Address) []lobby.Token { return tokens })
	s.t.Cleanup(c.Close)
	return c
}

func (s *testServer) openPublic() raw {
	choice := lobby.Choose{Options: lobby.Options{Mode: "rumble", Map: "skyline"}}
	return s.raw(s.newAddress()).send(hello(true, "Ann"), batch(1, lobby.SetPublic{Public: true}, choice))
}

func TestOnlyARoomThatItsHostListsIsListed(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	private, host := s.host(60, 0, "Ann"), s.host(60, 0, "Bo")
	code := host.Address().Code
	for _, step := range []struct {
		command lobby.Command
		listed  bool
	}{
		{lobby.Say{Text: "hi"}, false}, {lobby.SetPublic{Public: true}, true},
		{lobby.SetLocked{Locked: true}, false},
		{lobby.SetLocked{}, true}, {lobby.SetPublic{}, false}, {lobby.SetPublic{Public: true}, true},
	} {
		s.send(host, step.command)
		_, page := s.get("rooms")
		leaks := strings.Contains(page, string(private.Address().Code))
		if leaks || strings.Contains(page, string(code)) != step.listed {
			t.Errorf("after %T%+v the list is %s", step.command, step.command, page)
		}
	}
	got := must(client.List(s.ctx, s.url, 1)).Rooms[0]
	if got.Mode != "rumble" || got.Map != "skyline" || got.Players != 1 || !got.Open {
		t.Errorf("the room is listed as %+v", got)
	}
	host.Leave()
	s.until("an empty room is off the list", func() bool { return len(s.listed()) == 0 })
}

func TestStrangersWhoPressQuickPlayTogetherShareAFightAndBotsGiveWay(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	s.host(60, 0, "Private")
	ann, bo := s.quick("Ann"), s.quick("Bo")
	first, second := s.match(ann, 1), s.match(bo, 1)
	if ann.Address() != bo.Address() || len(first.Seats) != 1 || len(second.Seats) != 1 {
		t.Fatalf("they have the seats %v in %v, and %v in %v", first.Seats, ann.Address(), second.Seats, bo.Address())
	}
	watcher := s.play(first)
	s.play(second)
	s.until("a bot has left the arena", func() bool { return watcher.status(3) == sim.Removed })
	for _, seat := range []sim.PlayerID{1, 2, first.Seats[0], second.Seats[0]} {
		if status := watcher.status(seat); status == sim.Removed || status == sim.Vacant {
			t.Errorf("seat %d is %v", seat, status)
		}
	}
	if s.metric("ringout_desyncs_total") != 0 {
		t.Error("a client diverged")
	}
}

func TestAQuickRoomPlaysOnByItselfAndClosesBehindItsLastPlayer(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{NoUDP: true, Library: frozen.Library(), Limits: server.Limits{MatchBreak: 1}})
	ann := s.quick("Ann")
	s.match(ann, 1)
	s.send(ann, lobby.StopMatch{Match: 1})
	s.match(ann, 2)
	ann.Leave()
	s.until("the room closes", func() bool { return s.metric("ringout_rooms") == 0 })
}

func TestAQuickRoomShufflesAgainAfterAVoteAndForgetsWhoeverQuit(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	ann := s.quick("Ann")
	s.match(ann, 1)
	bo := s.quick("Bo")
	s.match(bo, 1)
	bo.Leave()
	s.await(ann, "his seat waits", func() bool { return len(ann.State().Members) == 2 && ann.State().Members[1].Away })

	s.send(ann, lobby.Vote{Map: "skyline"}, lobby.StopMatch{Match: 1})
	if state := ann.State(); len(state.Members) != 1 || state.Options.Map != "skyline" {
		t.Errorf("after the match %d members are to play on %s", len(state.Members), state.Options.Map)
	}
	s.start(ann)
	s.send(ann, lobby.StopMatch{Match: 2})
	if next := ann.State().Options.Map; next != sim.AllMaps {
		t.Errorf("after the map that was voted for comes %s", next)
	}
}

func TestQuickPlayTakesTheBestRoomThatWillHaveIt(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	quiet, busy := s.host(60, 0, "Ann"), s.host(60, 0, "Bo", "Cy")
	s.send(quiet, lobby.SetPublic{Public: true})
	s.send(busy, lobby.SetPublic{Public: true})
	var tokens []lobby.Token
	for _, host := range []*client.Client{busy, quiet} {
		pest := s.quick("Pest", tokens...)
		s.await(pest, "it is in", func() bool { return pest.Status().Token != "" })
		if pest.Address() != host.Address() {
			t.Fatalf("it went to %v, not %v", pest.Address(), host.Address())
		}
		tokens = append(tokens, pest.Status().Token)
		s.await(host, "the host sees it", func() bool { return len(host.State().Members) == 2 })
		s.send(host, lobby.Kick{Member: pest.Me()})
	}
	pest := s.quick("Pest", tokens...)
	if s.match(pest, 1); !pest.Address().Code.IsQuick() {
		t.Errorf("it went to %v", pest.Address())
	}
	claim := s.dial(protocol.Address{Server: s.url, Code: protocol.QuickCode(5)}, client.Options{Create: true})
	if why := s.refusal(claim); !strings.Contains(why, "taken") {
		t.Errorf("a private room at a code that everybody knows: %s", why)
	}
}

func TestAPublicRoomPlaysOnlyTheServersContent(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	own := must(frozen.Library().Content("skyline")).Fingerprint
	modded := must(frozen.Party().Content("skyline"))
	if modded.Fingerprint == own {
		t.Fatal("the mod changes nothing")
	}
	host := s.host(60, 0, "Ann")
	choice := lobby.Choose{Options: host.State().Options, Content: modded}
	for _, command := range []lobby.Command{choice, lobby.SetPublic{Public: true}, choice} {
		s.send(host, command)
		if state := host.State(); (state.Content.Fingerprint == own) != state.Public {
			t.Errorf("after %T, public is %v and the content %x", command, state.Public, state.Content.Fingerprint)
		}
	}
	for _, name := range []string{"../../../assets/maps/skyline.tmx", "nowhere"} {
		choice := lobby.Choose{Options: lobby.Options{Mode: "rumble", Map: name}}
		why := s.raw(s.newAddress()).send(hello(true, "Bo"), batch(1, lobby.SetPublic{Public: true}, choice)).refusal()
		if !strings.Contains(why, "has no map") {
			t.Errorf("%s: %s", name, why)
		}
	}

	s.send(host, lobby.SetPublic{}, choice)
	s.start(host)
	s.send(host, lobby.SetPublic{Public: true})
	if host.State().Public || len(s.listed()) != 0 {
		t.Error("a match with the host's mod was listed")
	}
}

func TestAPublicRoomFollowsItsVoteAndStartsWhenAllAreReady(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	host := s.host(60, 0, "Ann")
	guest := s.join(host, "Bo")
	maps := frozen.Library().Maps()
	wish := maps[slices.IndexFunc(maps, func(m sim.Map) bool { return m.Suits("rumble") && m.Name != "skyline" })].Name
	s.send(host, lobby.SetPublic{Public: true}, lobby.SetReady{Ready: true})
	s.send(guest, lobby.Vote{Map: wish}, lobby.SetReady{Ready: true})
	if got := s.match(host, 1).MapName(); got != wish {
		t.Errorf("they play on %s, not %s", got, wish)
	}
}

func TestAnIdleHostHoldsNoPublicRoomUp(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{NoUDP: true, Library: frozen.Library(), Limits: server.Limits{MatchBreak: 1}})
	host := s.host(60, 0, "Ann")
	guest := s.join(host, "Bo")
	s.send(guest, lobby.SetReady{Ready: true})
	if guest.State().DueSoon() {
		t.Error("a private room would start without its host")
	}
	s.send(host, lobby.SetPublic{Public: true})
	s.match(guest, 1)
}

func TestEveryoneIsToldWhenTheMatchStartsByItself(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Config{NoUDP: true, Library: frozen.Library(), Limits: server.Limits{MatchBreak: time.Hour}})
	host := s.host(60, 0, "Ann")
	guest := s.join(host, "Bo")
	s.send(host, lobby.SetPublic{Public: true})
	s.send(guest, lobby.SetReady{Ready: true})
	if left := time.Until(guest.Status().StartsAt); (time.Hour - left).Abs() > timeout {
		t.Errorf("it starts in %v", left)
	}
	s.send(guest, lobby.SetReady{})
	if at := guest.Status().StartsAt; !at.IsZero() {
		t.Errorf("with nobody ready, it starts at %v", at)
	}
}

func TestAPublicRoomsHostChoosesByNameWhatOnlyTheServerHas(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	host := s.enter(s.newAddress(), client.Options{Create: true, People: people("Ann"), NoUDP: true})
	s.send(host, lobby.SetPublic{Public: true})
	usual := choose(frozen.Library(), "ball", 60).Options.Map
	for _, c := range [][3]string{{"Rumble", "Skyline", "skyline"}, {"ball", "", usual}} {
		s.send(host, lobby.Choose{Options: lobby.Options{Mode: c[0], Map: c[1]}})
		if state := host.State(); !state.Chosen() || state.Content.MapName() != c[2] {
			t.Errorf("%q gives %+v: %s", c[:2], state.Options, host.Status().Notice)
		}
	}
}

func TestTheListIsPaged(t *testing.T) {
	t.Parallel()
	const rooms = 2*protocol.PageSize + 3
	s := servePublic(t)
	for range rooms {
		go s.openPublic().goodbye() // reads all that comes
	}
	s.until("all are listed", func() bool { return must(client.List(s.ctx, s.url, 1)).Total == rooms })
	seen, pages := map[protocol.Code]bool{}, 0
	for path := protocol.ListPath; path != ""; pages++ {
		var page protocol.RoomPage
		_, body := s.get(path)
		if err := json.Unmarshal([]byte(body), &page); err != nil {
			t.Fatal(err)
		}
		for _, room := range page.Rooms {
			seen[room.Code] = true
		}
		path = page.Next
	}
	if len(seen) != rooms || pages != 3 {
		t.Errorf("%d pages have %d rooms", pages, len(seen))
	}
	for query, want := range map[string]int{
		"0": http.StatusBadRequest, "x": http.StatusBadRequest, "9223372036854775807": http.StatusOK,
	} {
		if status, body := s.get("rooms?page=" + query); status != want || strings.Contains(body, "code") {
			t.Errorf("page %s: %d %s", query, status, body)
		}
	}
}

func TestAKickedGuestCannotReturnByReloading(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	host := s.host(60, 2, "Ann")
	guest := s.join(host, "Pest")
	s.match(host, 1)
	s.send(host, lobby.Kick{Member: guest.Me()})
	s.refusal(guest)
	tokens := []lobby.Token{guest.Status().Token}
	again := s.dial(host.Address(), client.Options{People: people("Angel"), Tokens: tokens})
	s.refusal(again)
	a, b := guest.Status().Err, again.Status().Err
	if !errors.Is(a, lobby.ErrRemoved) || !errors.Is(b, lobby.ErrRemoved) {
		t.Errorf("it is told %q, and then %q", a, b)
	}

	fresh := s.join(host, "Pest") // with its storage cleared
	s.await(host, "the host sees it", func() bool { return len(host.State().Members) == 2 })
	s.send(host, lobby.Kick{Member: fresh.Me(), Ban: true})
	if why := s.refusal(s.dial(host.Address(), client.Options{})); why != lobby.ErrRemoved.Error() {
		t.Errorf("its address is told %q", why)
	}
	s.reload(host, "Ann") // who has that address too
}

func TestTheHostEndsAMatchAndStartsAnother(t *testing.T) {
	t.Parallel()
	s := servePublic(t)
	host := s.host(600, 2, "Ann")
	guest := s.join(host, "Bo")
	playing := s.play(s.match(guest, 1))
	s.match(host, 1)
	s.send(host, lobby.StopMatch{Match: 1})
	if <-playing.done; !errors.Is(playing.err, client.ErrStopped) {
		t.Errorf("the guest's match ends with %v", playing.err)
	}
	s.until("the server stops ticking", func() bool { return s.metric("ringout_matches") == 0 })
	if guest = s.reload(guest, "Bo"); guest.Match() != nil {
		t.Error("a reload leads into the stopped match")
	}
	s.start(host)
	s.match(guest, 2)
}

func TestAFloodOfChatReachesNobodyAndIsNotLogged(t *testing.T) {
	t.Parallel()
	const words = "zebra <script>"
	s := servePublic(t)
	host := s.host(60, 0, "Ann")
	pest := s.raw(host.Address()).send(hello(false, "Pest"))
	pest.update()
	flood := slices.Repeat([]lobby.Command{lobby.Say{Text: words}}, protocol.MaxCommands)
	if why := pest.send(batch(1, flood...)).refusal(); !strings.Contains(why, "too fast") {
		t.Errorf("the flood is told %q", why)
	}
	s.await(host, "the host hears it", func() bool { return host.State().LastLine > 0 })
	if state := host.State(); state.LastLine > 6 || state.Chat[0].Text != words {
		t.Errorf("%d lines came through: %v", state.LastLine, state.Chat)
	}
	for seq := uint32(2); seq < 200; seq++ {
		pest.send(batch(seq, flood...))
	}
	s.until("the flood is cut off", func() bool { return strings.Contains(s.log(), "flooding") })
	if strings.Contains(s.log(), "zebra") {
		t.Errorf("the log has the chat:\n%s", s.log())
	}
}
