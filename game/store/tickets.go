package store

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
)

// Ticket lets a game that was closed or killed take its seats in a room back.
type Ticket struct{ Link, Name, Token string }

// Tickets are soon worthless, so they are kept in a few small files that never
// need clearing. Games that enter a room at the same moment seldom share one.
const (
	ticketFiles     = 64
	ticketsPerFile  = 8
	maxOnlineRecord = 16 << 10
	onlineVersion   = 1
	serverName      = "online/server.json"
)

// onlineRecord is the stored form of tickets, and of the last server.
type onlineRecord struct {
	Version int
	Tickets []Ticket `json:",omitempty"` // newest first
	Server  string   `json:",omitempty"`
}

func (t Ticket) file() string {
	return fmt.Sprintf("online/tickets-%d.json", crc32.ChecksumIEEE([]byte(t.Link+t.Name))%ticketFiles)
}

// Tokens are those kept for a ticket's room and name, newest first.
func (st *Store) Tokens(like Ticket) (tokens []string) {
	for _, t := range st.readOnline(like.file()).Tickets {
		if t.Link == like.Link && t.Name == like.Name {
			tokens = append(tokens, t.Token)
		}
	}
	return tokens
}

// KeepTicket stores a ticket, in place of an old one if need be.
func (st *Store) KeepTicket(t Ticket) error {
	others := slices.DeleteFunc(st.readOnline(t.file()).Tickets, func(old Ticket) bool { return old == t })
	return st.writeOnline(t.file(), onlineRecord{Tickets: append([]Ticket{t}, others[:min(len(others), ticketsPerFile-1)]...)})
}

// Server is the address of the last server that was played on, or empty.
func (st *Store) Server() string { return st.readOnline(serverName).Server }

// SaveServer remembers a server's address.
func (st *Store) SaveServer(address string) error {
	return st.writeOnline(serverName, onlineRecord{Server: address})
}

// readOnline takes a record that is missing, damaged or newer for an empty one: none holds a player's work.
func (st *Store) readOnline(name string) (record onlineRecord) {
	data, err := st.read(name, maxOnlineRecord)
	if err != nil || json.Unmarshal(data, &record) != nil || record.Version != onlineVersion {
		return onlineRecord{}
	}
	return record
}

func (st *Store) writeOnline(name string, record onlineRecord) error {
	record.Version = onlineVersion
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return st.write(name, data)
}
