//go:build !js

package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"ringout/game/net/protocol"
	"ringout/sim"
	"ringout/sim/lobby"
)

// probeTimeout is how long a connection has to show that it is alive, when another comes with its token.
const probeTimeout = 3 * time.Second

// handleSocket runs one WebSocket, from its handshake to its end.
func (s *Server) handleSocket(w http.ResponseWriter, r *http.Request) {
	s.tasks.Add(1)
	defer s.tasks.Done()
	code, err := protocol.ParseCode(r.URL.Query().Get("room"))
	if err != nil {
		http.Error(w, "the address names no room", http.StatusBadRequest)
		return
	}
	network := networkOf(r, s.config.Proxies)
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		OriginPatterns: s.config.Origins, CompressionMode: websocket.CompressionNoContextTakeover,
	})
	if err != nil {
		s.metrics.refused.WithLabelValues("handshake").Inc()
		s.log.Debug("handshake refused", "from", network, "err", err)
		return
	}
	c := newConnection(s, conn)
	defer func() { c.finish(err) }()
	// A browser is never shown an HTTP status, so even a full server says so on the socket.
	if c.quota, err = s.limiter.addConnection(network); err == nil {
		s.metrics.connections.Inc()
		if err = s.handshake(c, code); err == nil {
			err = c.serve()
		}
	}
	if why := (refusal{}); errors.As(err, &why) {
		s.log.Info("client refused", "from", network, "reason", why.reason)
	}
}

// handshake reads the Hello and puts the connection in its room.
func (s *Server) handshake(c *connection, code protocol.Code) error {
	timeout := time.AfterFunc(s.config.Limits.Keepalive, c.socket.Abort)
	shutDown := context.AfterFunc(s.ctx, c.socket.Abort)
	frame, err := c.read()
	timeout.Stop()
	shutDown()
	if err != nil {
		return err
	}
	// A Hello of another version may not fit ours, so its version is looked at whatever else is wrong.
	message, err := protocol.Decode[protocol.ClientMessage](frame)
	hello := message.Hello
	switch {
	case hello == nil:
		return errMalformed
	case hello.Version != protocol.Version || hello.Rules != sim.RulesVersion:
		return refusal{"version", fmt.Sprintf("this game is of another version (protocol %d, rules %d) "+
			"than the server (protocol %d, rules %d); update the older one",
			hello.Version, hello.Rules, protocol.Version, sim.RulesVersion)}
	case err != nil || len(hello.People) > lobby.MaxLocal || len(hello.Tokens) > protocol.MaxTokens:
		return errMalformed
	}
	if c.room, err = s.findRoom(c.quota, code, hello); err != nil {
		return err
	}
	err = errNoRoom // unless it is still open
	c.room.withLock(func() {
		if err = c.room.enter(c, hello); err != nil {
			c.room.expire() // one that was opened for this client has nobody else to close it
		}
	})
	return err
}

func (s *Server) findRoom(from *quota, code protocol.Code, hello *protocol.Hello) (r *room, err error) {
	s.mu.Lock()
	r = s.rooms[code]
	s.mu.Unlock()

	// A token is too long to guess, so a neighbour's guessing never keeps a player from their seat.
	known := false
	if r != nil {
		r.dropDeadHolders(hello)
		r.withLock(func() { known = r.claim(hello) != nil })
	}
	switch {
	case known:
		return r, nil
	case code.IsQuick() && r != nil && !hello.Create: // these are no secret
		return r, nil
	case code.IsQuick():
		return s.openQuickRoom(from, code, hello)
	case from.guesses.Tokens() < 1: // it is not told of a right code either, or it could go on guessing
		return nil, errGuessing
	case hello.Create:
		r, err = s.openRoom(from, code, s.newLobby())
	case r == nil:
		err = errNoRoom
	}
	if errors.Is(err, errNoRoom) || errors.Is(err, errCodeTaken) { // only these say anything about the code
		from.guesses.Reserve()
	}
	return r, err
}

// dropDeadHolders pings the connections that hold a Hello's tokens, and drops those that do not answer. That tells
// a second window from a game that has been restarted before the server has missed it.
func (r *room) dropDeadHolders(hello *protocol.Hello) {
	var probes sync.WaitGroup
	r.withLock(func() {
		for _, m := range r.holders(hello) {
			if c := m.conn; c != nil && !hello.Resume {
				probes.Go(func() {
					if !c.socket.Ping(probeTimeout) {
						c.asMember(func(m *member) { r.leave(m, false) })
					}
				})
			}
		}
	})
	probes.Wait()
}

// openQuickRoom gives the room of a quick code, which it opens unless another stranger just has.
func (s *Server) openQuickRoom(creator *quota, code protocol.Code, hello *protocol.Hello) (*room, error) {
	switch {
	case hello.Create: // it would not be private
		return nil, errCodeTaken
	case hello.Resume:
		return nil, errNoRoom
	}
	state, err := s.quickLobby()
	if err != nil {
		return nil, err
	}
	return s.openRoom(creator, code, state)
}

func (s *Server) openRoom(creator *quota, code protocol.Code, state lobby.State) (*room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case state.Quick && s.rooms[code] != nil:
		return s.rooms[code], nil
	case s.draining:
		return nil, errShutDown
	case len(s.rooms) >= s.config.Limits.Rooms:
		return nil, errFull
	case !s.limiter.addRoom(creator):
		return nil, errTooManyRooms
	case s.rooms[code] != nil: // last, so that a refusal for a limit is the same for any code
		s.limiter.removeRoom(creator)
		return nil, errCodeTaken
	}
	s.opened++
	r := newRoom(s, code, s.opened, creator, state)
	s.rooms[code] = r
	s.metrics.rooms.Inc()
	r.log.Info("room opened", "from", creator.network)
	return r, nil
}

func (s *Server) removeRoom(r *room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.rooms, r.code)
	s.limiter.removeRoom(r.creator)
	s.metrics.rooms.Dec()
}
