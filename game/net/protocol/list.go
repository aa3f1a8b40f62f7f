package protocol

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"ringout/sim"
	"ringout/sim/lobby"
)

const (
	// ListPath is where, beside the page, a server lists its public rooms.
	ListPath = "rooms"
	// PageSize is the most rooms on a page of the list.
	PageSize = 50
	// MaxPage is more bytes than a page of the list has.
	MaxPage = 128 << 10

	// maxTitle is the most letters kept of a listed mode or map.
	maxTitle = 40
)

// ListedRoom is a public room.
type ListedRoom struct {
	Code Code `json:"code"`
	lobby.Listing
}

// RoomPage is one page of the public rooms, in the order of CompareRooms.
type RoomPage struct {
	Rooms []ListedRoom `json:"rooms"`
	Total int          `json:"total"`
	Page  int          `json:"page"` // from 1
	Pages int          `json:"pages"`
	// Next is the next page's address, relative to this one's. The last page has none.
	Next string `json:"next,omitempty"`
}

// ParseRoomPage reads a list from another machine, and makes it safe to show. It leaves out rooms that make no sense.
func ParseRoomPage(text []byte) (page RoomPage, err error) {
	if err := json.Unmarshal(text, &page); err != nil {
		return RoomPage{}, err
	}
	page.Rooms = slices.DeleteFunc(page.Rooms, ListedRoom.senseless)
	for i := range page.Rooms {
		room := &page.Rooms[i]
		for _, name := range []*string{&room.Mode, &room.ModeTitle, &room.Map, &room.MapTitle} {
			*name = lobby.Printable(*name, maxTitle)
		}
	}
	return page, nil
}

func (room ListedRoom) senseless() bool {
	code, err := ParseCode(string(room.Code))
	least, most := min(room.Players, room.Bots, room.Seats), max(room.Players, room.Bots, room.Seats)
	return err != nil || code != room.Code || least < 0 || most > sim.MaxPlayers
}

// CompareRooms puts the best room for a newcomer first: one with a place, and then with the most people.
func CompareRooms(a, b ListedRoom) int {
	first := func(yes bool) int {
		if yes {
			return 0
		}
		return 1
	}
	return cmp.Or(
		first(a.Open)-first(b.Open), b.Players-a.Players,
		first(a.Playing)-first(b.Playing), cmp.Compare(a.Code, b.Code),
	)
}

// PagePath is a page of the list, relative to a Server.
func PagePath(page int) string { return ListPath + "?page=" + strconv.Itoa(page) }

const quickPrefix = "ANYB0DY0"

// QuickCode is the nth of the 1,024 codes that everybody knows, at which a server opens a public room
// for whoever comes. Strangers who find no room try them in order, so they meet even if they come in
// the same instant, and a proxy that hashes codes sends them to one server.
func QuickCode(nth int) Code {
	const base = len(codeLetters)
	return Code(quickPrefix + string(codeLetters[nth/base]) + string(codeLetters[nth%base]))
}

// IsQuick reports whether c is a QuickCode.
func (c Code) IsQuick() bool { return strings.HasPrefix(string(c), quickPrefix) }
