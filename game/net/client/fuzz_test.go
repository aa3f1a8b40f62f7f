//go:build !js

package client_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"ringout/assets/frozen"
	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/lobby/lobbytest"
	"ringout/sim/session"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// mockServer sends each client the frames that a test has queued for it.
type mockServer struct {
	address protocol.Address
	scripts chan [][]byte
}

func newMockServer(t testing.TB) mockServer {
	scripts := make(chan [][]byte, 1)
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn := must(websocket.Accept(w, r, nil))
		defer conn.CloseNow() //nolint:errcheck // the test is over
		for _, frame := range <-scripts {
			_ = conn.Write(r.Context(), websocket.MessageBinary, frame) // the client may have hung up already
		}
		conn.SetReadLimit(protocol.MaxUpload)
		for err := error(nil); err == nil; {
			_, _, err = conn.Read(context.Background())
		}
	}))
	t.Cleanup(listener.Close)
	return mockServer{must(protocol.ParseServer(listener.URL)).NewRoom(), scripts}
}

// deliver gives a client that has read the frames, or has stopped at one.
func (s mockServer) deliver(t *testing.T, frames ...[]byte) *client.Client {
	const last = "that was all"
	s.scripts <- append(frames, protocol.Encode(protocol.ServerMessage{Refusal: last}))
	c := client.Dial(s.address, client.Options{NoUDP: true})
	t.Cleanup(c.Close)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		if status := c.Status(); status.Notice == last || status.Err != nil {
			return c
		}
		if time.Now().After(deadline) {
			t.Fatal("the client hung")
		}
	}
}

// validRoom is content, and an update in which the client hosts a match on it.
func validRoom() (content *sim.Content, update []byte) {
	content = must(frozen.Library().Content("skyline"))
	options := lobby.Options{Mode: "rumble", Map: "skyline", Teams: 2}
	state := must(lobby.New(true).Apply(lobby.System, lobby.Enter{People: []lobby.Profile{{Name: "Ann"}}}))
	state = must(state.Apply(1, lobby.Choose{Options: options, Content: content}))
	state = must(state.Apply(1, lobby.Start{Options: options}))
	state = must(must(state.Apply(1, lobby.Say{Text: "Hi"})).Apply(1, lobby.Vote{Map: "stadium"}))
	return content, protocol.Encode(protocol.ServerMessage{Update: &protocol.Update{
		Lobby: state, SameContent: true, You: 1, Token: "secret", Stream: 1,
	}})
}

// corruptions are edits of a valid update, each of which makes it senseless.
var corruptions = [][2]string{
	{`"Text":"Hi"`, `"Text":"\u202e"`},
	{`"Vote":"stadium"`, `"Vote":"\u0000"`},
	{`"Phase":0`, `"Phase":0,"Stopped":true`},
	{`"Teams":2`, `"Teams":5`},
	{`"Level":2`, `"Level":9`},
	{`"You":1`, `"You":7`},
	{`"Mode":"rumble"`, `"Mode":"chess"`},
	{`"SameContent":true`, `"SameContent":false`},
	{`"Countdown":0`, `"Countdown":-1`},
	{`"Match":{`, `"Gone":{`},
	{`"Name":"Ann"`, `"Name":"\u001b[2J"`},
}

func corrupt(update []byte, edit [2]string) []byte {
	return []byte(strings.Replace(string(update), edit[0], edit[1], 1))
}

func TestASenselessRoomIsAnError(t *testing.T) {
	s := newMockServer(t)
	content, update := validRoom()
	sources := protocol.Content(protocol.ContentFrame, content.Sources)
	if c := s.deliver(t, sources, update); c.Status().Err != nil || !slices.Equal(c.Match().Seats, []sim.PlayerID{0}) {
		t.Fatalf("the valid room gives %+v", c.Status())
	}
	for _, edit := range corruptions {
		err := s.deliver(t, sources, corrupt(update, edit)).Status().Err
		if err == nil || !strings.Contains(err.Error(), "makes no sense") {
			t.Errorf("%s gives %v", edit[1], err)
		}
	}
}

// FuzzServerFrames sends a client one frame of anybody's making, before or after a valid room, and then uses it.
func FuzzServerFrames(f *testing.F) {
	content, update := validRoom()
	seeds := [][]byte{
		update, protocol.Stream(1).Wrap([]byte{2, 0, 0, 0, 1, 2}), protocol.Ping(1, 2), {protocol.MatchContentFrame},
		protocol.Encode(protocol.ServerMessage{Answer: "v=0"}), protocol.Encode(protocol.ServerMessage{Goodbye: "bye"}),
	}
	for _, edit := range corruptions {
		seeds = append(seeds, corrupt(update, edit))
	}
	for i, seed := range seeds {
		f.Add(seed, i%2 == 0)
	}
	s := newMockServer(f)
	f.Fuzz(func(t *testing.T, frame []byte, entered bool) {
		frames := [][]byte{protocol.Content(protocol.ContentFrame, content.Sources), update, frame}
		if !entered {
			frames = slices.Delete(frames, 1, 2)
		}
		c := s.deliver(t, frames...)
		state := c.State()
		if err := state.Check(); err != nil {
			t.Fatalf("the client shows a broken lobby: %v", err)
		}
		commands := lobbytest.New(1, content)
		commands.Excludes = true
		for range 30 {
			_ = c.Send(commands.Command(state, c.Me())) // a refusal is fine; a panic is not
		}
		if m := c.Match(); m != nil {
			if played, err := m.Play(session.Options{}); err == nil {
				for range 3 {
					played.Advance(make([]sim.Input, len(m.Seats)))
				}
			}
		}
	})
}

func TestQuickPlayOpensNoFurtherRoomsForAFaultOfItsOwn(t *testing.T) {
	var dialled atomic.Int32
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			dialled.Add(1)
			_ = conn.Write(r.Context(), websocket.MessageBinary, []byte{protocol.ContentFrame}) // that cannot be read
			<-conn.CloseRead(context.Background()).Done()
		}
	}))
	defer listener.Close()
	noTokens := func(protocol.Address) []lobby.Token { return nil }
	c := client.Quick(must(protocol.ParseServer(listener.URL)), client.Options{NoUDP: true}, noTokens)
	if err := c.Await(t.Context(), func() bool { return false }); dialled.Load() != 1 {
		t.Errorf("it tried %d rooms, and ended with: %v", dialled.Load(), err)
	}
}
