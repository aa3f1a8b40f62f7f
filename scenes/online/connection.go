package online

import (
	"ringout/scenes/play"
	"ringout/sim/lobby"
)

// Network is how the screens reach rooms. No method waits for an answer: an
// error is about what the player typed, and the rest is told by the Connection.
type Network interface {
	// Servers are the addresses to suggest, the best first: the page's own, those used lately, the build's.
	Servers() []string
	// Browse starts to follow one page, from 1, of a server's public rooms, and the rooms on the local network.
	Browse(server string, page int) Browser
	// Quick enters the best of a server's public rooms, or one that it opens.
	Quick(server string, people []lobby.Profile) (Connection, error)
	// Host opens a room on a server.
	Host(server string, people []lobby.Profile) (Connection, error)
	// Join enters the room of a link, or of a code on server. With no people, it watches.
	Join(codeOrLink, server string, people []lobby.Profile) (Connection, error)
}

// Browser keeps a RoomList fresh until it is closed.
type Browser interface {
	List() RoomList
	Close()
}

// RoomList is the rooms on offer. Nothing in it may be changed.
type RoomList struct {
	Rooms []ListedRoom
	// The rest is about the server: how many pages it has, or why that is not known.
	Pages   int
	Loading bool
	Err     error
}

// ListedRoom is a room that anyone may join.
type ListedRoom struct {
	lobby.Listing
	Link   string
	Ping   int // in milliseconds
	Nearby bool
}

// Desktop is a Network that can do what a page in a browser cannot.
type Desktop interface {
	// HostNearby opens a room on this machine, for the local network.
	HostNearby(people []lobby.Profile) (Connection, error)
	// Paste gives the start of the clipboard's text, as one line.
	Paste() (string, error)
}

// Connection is a room on a server. No method waits for the network.
type Connection interface {
	lobby.Room
	Status() Status
	// NextMatch gives each match that this machine is brought into, once, and otherwise nil.
	NextMatch() *Match
	// CopyLink puts the room's link on the clipboard.
	CopyLink() error
	Leave()
}

// Status is how a Connection stands.
type Status struct {
	Code, Link string
	// Entered says that the server has let this machine in, and sent the room's state.
	Entered bool
	// Ping is this machine's round trip in milliseconds, and Pings everyone's.
	Ping         int
	Pings        map[lobby.MemberID]int
	Reconnecting bool
	// StartsIn is the seconds until a match starts by itself, or zero if none will.
	StartsIn int
	// Notice is the server's latest word for the player, such as a refusal. Notices counts them.
	Notice  string
	Notices int
	// Err is why the connection is over.
	Err error
}

// Match is one of the room's, ready to play.
type Match struct {
	lobby.Match
	Play play.Opener
}
