package protocol_test

import (
	"encoding/json"
	"slices"
	"testing"

	"ringout/game/net/protocol"
	"ringout/sim/lobby"
)

// FuzzRoomPage reads a list of anybody's making, as a game does from a server and a server from Redis.
func FuzzRoomPage(f *testing.F) {
	f.Add([]byte(`{"rooms":[{"code":"7Q2M4KX9TB","map_title":"Gorge","players":2,"seats":6}],"pages":1}`))
	f.Add([]byte(`{"rooms":[{"code":"7Q2M4KX9TB","map_title":"\u001b[2J\u202e"},{"code":"../x"},{"bots":-1}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		page, err := protocol.ParseRoomPage(text)
		if err != nil {
			return
		}
		for _, room := range page.Rooms {
			code, _ := protocol.ParseCode(string(room.Code))
			if code == "" || room.MapTitle != lobby.Printable(room.MapTitle, len(room.MapTitle)) {
				t.Errorf("it lists %+v", room)
			}
			// One room must not be able to make a page too long for the others' players to read.
			same := slices.Repeat([]protocol.ListedRoom{room}, protocol.PageSize)
			full, _ := json.Marshal(protocol.RoomPage{Rooms: same})
			if len(full) > protocol.MaxPage {
				t.Errorf("a page of %+v has %d bytes", room, len(full))
			}
		}
	})
}

// FuzzAddress reads a link as it is pasted. One that it takes must name the same room when it is passed on.
func FuzzAddress(f *testing.F) {
	f.Add("come! (https://Play.example.com/game/index.html?room=7q2m4-kx9tb).")
	f.Add("[::1]:8080?room=7Q2M4KX9TB")
	f.Add("7Q2M4 KX9TB")
	usual, _ := protocol.ParseServer("localhost:8080")
	f.Fuzz(func(t *testing.T, text string) {
		address, err := protocol.ParseAddress(text, usual)
		if err != nil {
			return
		}
		if again, err := protocol.ParseAddress(address.String(), usual); err != nil || again.Code != address.Code {
			t.Errorf("%v reads back as %v: %v", address, again, err)
		}
	})
}
