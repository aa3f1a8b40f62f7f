package protocol

import (
	"encoding/json"
	"fmt"
	"time"

	"ringout/sim"
	"ringout/sim/lobby"
)

// Version changes whenever a message or frame does. Hello.Version and
// ServerMessage.Goodbye never change, so that any two versions can say why they part.
const Version = 3

// ClientMessage is what a client sends. It has one field set: Hello in the first, and in no other.
type ClientMessage struct {
	Hello *Hello `json:",omitempty"`
	Batch *Batch `json:",omitempty"`
	// Offer is the SDP of a data channel. A connection may make one.
	Offer string `json:",omitempty"`
	// Leave says that the player is going on purpose.
	Leave bool `json:",omitempty"`
}

// Hello asks to enter the room that the socket's URL names.
type Hello struct {
	Version, Rules int
	// Create opens the room, which must not exist.
	Create bool
	// Quick is lobby.Enter's.
	Quick bool
	// People sit down if the client is new to the room. With none, it watches.
	People []lobby.Profile
	// Tokens are those that the room has given this machine. One whose member is away makes the client that member.
	Tokens []lobby.Token
	// Resume says that this very client held the token, so its old connection is dead whatever the server thinks.
	Resume bool
	// MidMatch says that a client that resumes was in a match whose end it has not been told.
	MidMatch bool
}

// Batch is lobby commands, which the server applies in order and with nothing between them.
// A lobby.Choose takes its content from the ContentFrame just before the batch, if there was one.
type Batch struct {
	// Seq counts a member's batches from 1, so that one sent again after a reconnection is applied once.
	Seq      uint32
	Commands []lobby.Encoded
}

// ServerMessage is what a server sends. It has one field set.
type ServerMessage struct {
	Update *Update `json:",omitempty"`
	// Answer is the SDP that takes up an Offer.
	Answer string `json:",omitempty"`
	// Refusal is why a command was not carried out, and Goodbye why the
	// connection is over. Both are for the player to read.
	Refusal string `json:",omitempty"`
	Goodbye string `json:",omitempty"`
	// Removed comes with a Goodbye that is the host's doing, so that coming back is no use.
	Removed bool `json:",omitempty"`
}

// Update is the whole room, as one member has it. The first answers Hello.
// The lobby's content and its match's are those of the latest frames of each kind.
type Update struct {
	Lobby lobby.State
	Pings map[lobby.MemberID]int // in milliseconds
	// SameContent says that the match has the lobby's content, which is then not sent twice.
	SameContent bool
	// StartsIn is the time until a match starts by itself, or zero if none will.
	StartsIn time.Duration `json:",omitempty"`

	You   lobby.MemberID
	Token lobby.Token
	// Ack is the Seq of the member's last batch that Lobby reflects.
	Ack uint32
	// Stream is zero unless the member is in the lobby's match, to play or to watch.
	Stream    Stream
	Countdown sim.Ticks
}

// Encode makes the frame of a message.
func Encode[M ClientMessage | ServerMessage](message M) []byte {
	frame, err := json.Marshal(message)
	if err != nil {
		panic(err) // messages are plain data
	}
	return frame
}

// Decode reads the frame of a message.
func Decode[M ClientMessage | ServerMessage](frame []byte) (message M, err error) {
	if err := json.Unmarshal(frame, &message); err != nil {
		return message, fmt.Errorf("malformed message: %w", err)
	}
	return message, nil
}
