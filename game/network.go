package game

import (
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/game/store"
	"ringout/platform"
	"ringout/scenes/online"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// Network is the screens' way to rooms.
func Network(saved *store.Store) online.Network { return network{saved} }

type network struct{ saved *store.Store }

// defaultServer is set by the linker, in a build that names one.
var defaultServer string

func (n network) Servers() (servers []string) {
	for _, text := range slices.Concat([]string{pageServer().String()}, n.saved.Servers(), []string{defaultServer}) {
		if at, err := protocol.ParseServer(text); err == nil && !slices.Contains(servers, at.String()) {
			servers = append(servers, at.String())
		}
	}
	return servers
}

func (n network) Quick(server string, people []lobby.Profile) (online.Connection, error) {
	at, err := protocol.ParseServer(server)
	if err != nil {
		return nil, err
	}
	return QuickPlay(n.saved, at, client.Options{People: people}), nil
}

func (n network) Host(server string, people []lobby.Profile) (online.Connection, error) {
	at, err := protocol.ParseServer(server)
	if err != nil {
		return nil, err
	}
	return Connect(n.saved, at.NewRoom(), client.Options{Create: true, People: people}), nil
}

func (n network) Join(codeOrLink, server string, people []lobby.Profile) (online.Connection, error) {
	if strings.TrimSpace(codeOrLink) == "" {
		return nil, errors.New("give the room's link or code")
	}
	usual, _ := protocol.ParseServer(server) // a link needs none, and a code says that it does
	address, err := protocol.ParseAddress(codeOrLink, usual)
	if err != nil {
		return nil, err
	}
	return Connect(n.saved, address, client.Options{People: people}), nil
}

// Connection is a client.Client as an online.Connection. It stores its token, so that a
// game that is reloaded or killed comes back as the same member.
type Connection struct {
	*client.Client
	saved      *store.Store
	code, link string
	token      lobby.Token   // the last one stored
	match      *client.Match // the last one handed out
	// stopServer is set for a room that this machine serves itself.
	stopServer func()
}

// Connect starts to enter a room, with the tokens that this machine has from it.
func Connect(saved *store.Store, address protocol.Address, options client.Options) *Connection {
	options.Tokens = tokensFor(saved, address)
	return &Connection{
		Client: client.Dial(address, options), saved: saved, code: address.Code.Grouped(), link: address.String(),
	}
}

// QuickPlay starts to enter whichever public room of a server suits best.
func QuickPlay(saved *store.Store, server protocol.Server, options client.Options) *Connection {
	tokens := func(address protocol.Address) []lobby.Token { return tokensFor(saved, address) }
	return &Connection{Client: client.Quick(server, options, tokens), saved: saved, link: server.String()}
}

func tokensFor(saved *store.Store, address protocol.Address) []lobby.Token {
	tokens := saved.Tokens(address.String())
	return tokens[:min(len(tokens), protocol.MaxTokens)]
}

// Status implements online.Connection.
func (c *Connection) Status() online.Status {
	s := c.Client.Status()
	if s.Token != c.token {
		c.remember(s.Token)
	}
	startsIn := 0
	if !s.StartsAt.IsZero() {
		startsIn = max(int(math.Ceil(time.Until(s.StartsAt).Seconds())), 1)
	}
	return online.Status{
		Code: c.code, Link: c.link, Entered: s.Token != "", Ping: s.Ping, Pings: s.Pings, StartsIn: startsIn,
		Reconnecting: s.Reconnecting, Notice: s.Notice, Notices: s.Notices, Err: s.Err,
	}
}

// remember ignores errors: a game that cannot store anything can still play.
func (c *Connection) remember(token lobby.Token) {
	c.token, c.code, c.link = token, c.Address().Code.Grouped(), c.Address().String()
	_ = c.saved.KeepToken(c.link, token, time.Now())
	if c.stopServer == nil {
		_ = c.saved.SaveServer(c.Address().Server.String())
	}
	showRoom(c.Address())
}

// NextMatch implements online.Connection.
func (c *Connection) NextMatch() *online.Match {
	m := c.Match()
	if m == nil || m == c.match {
		return nil
	}
	c.match = m
	play := func(options session.Options) (session.Session, error) { return m.Play(options) }
	return &online.Match{Match: m.Match, Play: play}
}

// CopyLink implements online.Connection.
func (c *Connection) CopyLink() error { return platform.Copy(c.link) }

// Leave implements online.Connection.
func (c *Connection) Leave() {
	c.Client.Leave()
	platform.SetQuery("room", "")
	if c.stopServer != nil {
		go c.stopServer()
	}
}
