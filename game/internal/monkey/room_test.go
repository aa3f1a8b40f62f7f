//go:build !js

package monkey_test

import (
	"errors"
	"slices"
	"strconv"

	"ringout/sim/lobby"
)

// stirRoom plays the other machines of an online room, and the network between.
func (m *monkey) stirRoom() {
	room := m.room
	guest := lobby.Token("guest" + strconv.Itoa(m.rand.IntN(3)))
	member, _ := room.State.MemberWith(guest)
	try := func(who lobby.MemberID, command lobby.Command) {
		m.note("room: %T", command)
		if next, err := room.State.Apply(who, command); err == nil {
			room.State = next
		}
	}
	if !slices.ContainsFunc(room.State.Members, func(member lobby.Member) bool { return member.ID == room.Me }) {
		return
	}
	switch m.rand.IntN(11) {
	case 0, 1:
		try(lobby.System, lobby.Enter{Token: guest, People: []lobby.Profile{{Name: "Bob"}}})
	case 2:
		try(lobby.System, lobby.Disconnect{Member: member.ID})
	case 3:
		try(lobby.System, lobby.Forget{Member: member.ID})
	case 4, 5:
		try(room.State.Host(), lobby.Start{Options: room.State.Options, Seed: uint64(m.rand.Uint32())})
	case 6:
		m.reconnect()
	case 7:
		m.loseConnection()
	case 8:
		try(member.ID, lobby.Say{Text: "<b>100%d</b> 李小龍"})
	case 9:
		try(member.ID, lobby.Vote{Map: pick(m, m.library.Maps()).Name})
	case 10:
		if match := room.State.Match; match != nil {
			try(room.State.Host(), lobby.StopMatch{Match: match.Number})
		}
	}
	if err := room.State.Check(); err != nil {
		m.t.Fatalf("the room is damaged: %v", err)
	}
}

func (m *monkey) playsOnline() bool {
	return m.tally.match != nil && m.tally.match.Session.Status().Shared
}

func (m *monkey) reconnect() {
	m.note("room: reconnecting")
	if m.playsOnline() {
		m.noteInMatch(reconnecting)
	}
	m.room.Status.Reconnecting = true
	m.Frames(10)
	m.room.Status.Reconnecting = false
}

func (m *monkey) loseConnection() {
	m.note("room: the connection is lost")
	if m.playsOnline() {
		m.noteInMatch(connectionLost)
	}
	m.room.Status.Err = errors.New("the server cannot be reached")
}
