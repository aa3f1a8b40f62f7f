package client

import (
	"context"
	"errors"
	"fmt"
	"time"

	"ringout/game/net/protocol"
	"ringout/game/net/transport"
	"ringout/sim/lobby"
)

const (
	listTimeout = 3 * time.Second
	// Quick play tries so many listed rooms, and then so many quick codes.
	listedTries, quickTries = 3, 16
)

// List fetches a page of a server's public rooms, made safe to show.
func List(ctx context.Context, server protocol.Server, page int) (protocol.RoomPage, error) {
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	var list protocol.RoomPage
	text, err := transport.Get(ctx, server.String()+protocol.PagePath(page), protocol.MaxPage)
	if err == nil {
		list, err = protocol.ParseRoomPage(text)
	}
	if err != nil {
		return protocol.RoomPage{}, fmt.Errorf("no list of rooms came from %s: %w", server.Host(), err)
	}
	list.Rooms = list.Rooms[:min(len(list.Rooms), protocol.PageSize)]
	return list, nil
}

// Quick starts to enter the best of a server's public rooms that will have it, or else one that the
// server opens. tokens gives the Options.Tokens for a room.
func Quick(server protocol.Server, options Options, tokens func(protocol.Address) []lobby.Token) *Client {
	c, ctx := newClient(protocol.Address{Server: server, Code: protocol.QuickCode(0)}, options)
	c.quick = true
	go func() {
		var err error
		for _, code := range quickChoices(ctx, server) {
			address := protocol.Address{Server: server, Code: code}
			held := tokens(address)
			c.mu.Lock()
			c.address, c.options.Tokens = address, held
			c.mu.Unlock()
			err = c.reconnectLoop(ctx)
			if !errors.As(err, new(goodbyeError)) || c.Status().Token != "" {
				break // only a refusal is a reason to try the next
			}
		}
		c.finish(err)
	}()
	return c
}

func quickChoices(ctx context.Context, server protocol.Server) (codes []protocol.Code) {
	list, _ := List(ctx, server, 1) // without one the quick codes still work, and their error says more
	listed := map[protocol.Code]bool{}
	for _, room := range list.Rooms {
		listed[room.Code] = true
		if room.Open && len(codes) < listedTries {
			codes = append(codes, room.Code)
		}
	}
	for nth, most := 0, len(codes)+quickTries; len(codes) < most; nth++ {
		if code := protocol.QuickCode(nth); !listed[code] {
			codes = append(codes, code)
		}
	}
	return codes
}
