// Package client joins a player to a room on a server. A Client is a lobby.Room
// whose commands show at once and are confirmed by the server, it hands out the
// room's matches, and it reconnects by itself. It knows nothing of screens.
package client

import (
	"cmp"
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"ringout/game/net/protocol"
	"ringout/sim/lobby"
)

// Options say how to enter a room.
type Options struct {
	// Create opens the room instead of joining it.
	Create bool
	// People are those who play on this machine; none, to watch.
	People []lobby.Profile
	// Tokens are the Status.Token of this machine's earlier clients in the room, to be the same member again.
	Tokens []lobby.Token
	// NoUDP keeps everything on the WebSocket.
	NoUDP bool
	// ReconnectFor is how long to try after a connection is lost. Zero means 30 seconds.
	ReconnectFor time.Duration
}

// Status is how the connection stands. Nothing in it may be changed.
type Status struct {
	// Token is set once the server has let the client in.
	Token lobby.Token
	// Ping is the last known round trip in milliseconds, and Pings are everyone's.
	Ping  int
	Pings map[lobby.MemberID]int
	// Direct says that packets ride the data channel.
	Direct bool
	// Reconnecting says that the connection is lost, but not yet given up.
	Reconnecting bool
	// StartsAt is when a match starts by itself, or zero if none will.
	StartsAt time.Time
	// Unconfirmed counts the commands that State shows but the server has not answered.
	Unconfirmed int
	// Notice is the latest thing to tell the player, such as a refusal, and Notices counts them.
	Notice  string
	Notices int
	// Err is why the client has stopped, in words for the player.
	Err error
}

// Client is one machine in one room. Only Await waits, so a game loop can call the rest on every frame.
type Client struct {
	address protocol.Address // under mu, while Quick looks for a room
	options Options
	quick   bool
	stop    context.CancelFunc
	uploads *rate.Limiter

	mu      sync.Mutex
	status  Status
	conn    *connection // nil until it has had an update, and between connections
	leaving bool
	me      lobby.MemberID
	match   *Match

	// Client-side prediction: predicted is confirmed with the pending commands applied.
	confirmed, predicted lobby.State
	pending              []lobby.Command
	inFlight             int    // how many of pending are in the batch that awaits its ack
	ack                  uint32 // the server's latest
}

// Dial starts to enter a room. Status says how it is going.
func Dial(address protocol.Address, options Options) *Client {
	c, ctx := newClient(address, options)
	go func() { c.finish(c.reconnectLoop(ctx)) }()
	return c
}

func newClient(address protocol.Address, options Options) (*Client, context.Context) {
	ctx, stop := context.WithCancel(context.Background())
	options.ReconnectFor = cmp.Or(options.ReconnectFor, 30*time.Second)
	c := &Client{
		address: address, options: options, stop: stop, confirmed: lobby.New(true), predicted: lobby.New(true),
		uploads: rate.NewLimiter(protocol.UploadRate/2, protocol.UploadBurst/2), // well inside the server's limit
	}
	return c, ctx
}

// Address is the room's. That of a Quick client changes until it has been let in.
func (c *Client) Address() protocol.Address {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.address
}

// State implements lobby.Room.
func (c *Client) State() lobby.State {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.predicted
}

// Me implements lobby.Room.
func (c *Client) Me() lobby.MemberID {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.me
}

// Match is the latest that the client has been brought into, or nil.
func (c *Client) Match() *Match {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.match
}

// Status is how the connection stands now.
func (c *Client) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conn != nil {
		c.status.Ping, c.status.Direct = c.conn.roundTrip()
	}
	c.status.Unconfirmed = len(c.pending)
	return c.status
}

// Await polls until done reports true, or the client or ctx has stopped.
func (c *Client) Await(ctx context.Context, done func() bool) error {
	for {
		stopped := c.Status().Err
		if done() {
			return nil
		}
		if stopped != nil {
			return stopped
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// Leave tells the server that the player is going on purpose, and then closes.
func (c *Client) Leave() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conn == nil {
		c.stop()
		return
	}
	c.leaving = true
	c.conn.socket.Send(protocol.Encode(protocol.ClientMessage{Leave: true}))
	time.AfterFunc(leaveTimeout, c.stop)
}

// Close drops the connection, as a crash or a reload does. The member's place waits for its token.
func (c *Client) Close() { c.stop() }

// notify is called under the lock.
func (c *Client) notify(text string) {
	c.status.Notice = text
	c.status.Notices++
}
