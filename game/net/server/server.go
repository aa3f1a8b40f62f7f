//go:build !js

// Package server is the authoritative server of online play. Each room is a
// lobby.State, to which it applies its members' commands, and a rollback.Server
// while a match is on. Rooms live in memory and share nothing, and everything that
// the internet sends is limited. It knows no rule of the game or of seating.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"ringout/assets"
	"ringout/game/net/protocol"
	"ringout/game/net/transport"
	"ringout/sim"
)

// Config is what an operator chooses. Only Listen is required.
type Config struct {
	// Listen is the TCP address, and that of the UDP port too unless UDP is set.
	Listen, UDP string
	// NoUDP keeps every client on its WebSocket.
	NoUDP bool
	// PublicIP is the UDP port's address as players see it, where a NAT hides it.
	PublicIP netip.Addr
	// Web serves the browser build.
	Web http.Handler
	// Origins are patterns for the hosts of other pages that may connect.
	Origins []string
	// Proxies are trusted to name the real client in X-Real-IP.
	Proxies []netip.Prefix
	// Metrics are the networks that may read /metrics, besides this machine.
	Metrics []netip.Prefix
	// DesyncFolder is for reports of clients that diverged.
	DesyncFolder string
	// Library is the server's own content, which public rooms play. Without one, every room is private.
	Library *assets.Library
	// Personal says that the server runs inside its one host's game, so that their content is its own.
	Personal bool
	// Redis is the URL of a Redis or Valkey through which servers share one list of public rooms.
	Redis  string
	Limits Limits
	Log    *slog.Logger
}

// Limits bound what a server takes on. A zero field takes the value in DefaultLimits.
type Limits struct {
	Rooms, RoomsPerAddress             int
	Connections, ConnectionsPerAddress int
	// Keepalive is the time between pings, and the time allowed for the answer and for a Hello.
	Keepalive time.Duration
	// SeatKept is how long a place, and an empty room, wait for whoever left.
	SeatKept time.Duration
	// TickBudget is how long a room's ticks may take on average.
	TickBudget time.Duration
	// MatchBreak is how long a public room waits for a match that is lobby.State.DueSoon.
	MatchBreak time.Duration
}

// DefaultLimits suit a small server, and let a hall full of players share an address.
func DefaultLimits() Limits {
	return Limits{
		Rooms: 200, RoomsPerAddress: 64, Connections: 2000, ConnectionsPerAddress: 256,
		Keepalive: 10 * time.Second, SeatKept: protocol.SeatKept, TickBudget: 4 * time.Millisecond,
		MatchBreak: 20 * time.Second,
	}
}

func (l Limits) orDefault() Limits {
	d := DefaultLimits()
	return Limits{
		cmp.Or(l.Rooms, d.Rooms), cmp.Or(l.RoomsPerAddress, d.RoomsPerAddress),
		cmp.Or(l.Connections, d.Connections), cmp.Or(l.ConnectionsPerAddress, d.ConnectionsPerAddress),
		cmp.Or(l.Keepalive, d.Keepalive), cmp.Or(l.SeatKept, d.SeatKept), cmp.Or(l.TickBudget, d.TickBudget),
		cmp.Or(l.MatchBreak, d.MatchBreak),
	}
}

// Server is a running server.
type Server struct {
	config   Config
	log      *slog.Logger
	metrics  *metrics
	limiter  *addressLimiter
	listener net.Listener
	http     *http.Server
	port     *transport.Port // nil without UDP
	ctx      context.Context // until Close
	cancel   context.CancelFunc

	directory directory
	content   ownContent

	unpacking sync.Mutex     // uploads are parsed one at a time, to leave the matches their cores
	tasks     sync.WaitGroup // connections, the shared list, and desync reports being written

	mu       sync.Mutex // never held while taking a room's
	rooms    map[protocol.Code]*room
	opened   int
	draining bool
}

// Start listens and serves until Close.
func Start(config Config) (*Server, error) {
	config.Limits = config.Limits.orDefault()
	s := &Server{
		config: config, log: cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		metrics: newMetrics(), limiter: newAddressLimiter(config.Limits), rooms: map[protocol.Code]*room{},
		directory: directory{own: map[protocol.Code]protocol.ListedRoom{}},
		content:   ownContent{library: config.Library, made: map[[2]string]func() (*sim.Content, error){}},
	}
	var shared *redis.Options
	var err error
	if config.Redis != "" {
		if shared, err = redis.ParseURL(config.Redis); err != nil { // whose text may hold the password
			return nil, errors.New("the address of Redis is not a URL such as redis://localhost:6379")
		}
	}
	if s.listener, err = net.Listen("tcp", config.Listen); err != nil {
		return nil, err
	}
	if !config.NoUDP {
		if s.port, err = transport.ListenUDP(cmp.Or(config.UDP, s.Addr().String()), config.PublicIP); err != nil {
			return nil, errors.Join(err, s.listener.Close())
		}
	}

	s.ctx, s.cancel = context.WithCancel(context.Background())
	if shared != nil {
		s.tasks.Go(func() { s.share(newSharedList(shared)) })
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /"+protocol.SocketPath, s.handleSocket)
	mux.Handle("GET /"+protocol.ListPath, &s.directory)
	mux.HandleFunc("GET /healthz", s.health)
	mux.Handle("GET /metrics", s.metricsHandler())
	mux.Handle("GET /", cmp.Or[http.Handler](config.Web, noPage{}))
	s.http = &http.Server{
		Handler: mux, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Minute, IdleTimeout: time.Minute,
		MaxHeaderBytes: 16 << 10,
	}
	go s.http.Serve(s.listener) //nolint:errcheck // it retries what it can, and otherwise returns only on Close
	return s, nil
}

// Addr is the TCP address that the server listens on.
func (s *Server) Addr() netip.AddrPort {
	addr := s.listener.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(addr.Addr().Unmap(), addr.Port())
}

// Drain opens no more rooms or matches, and waits until those under way have ended.
func (s *Server) Drain(ctx context.Context) error {
	s.mu.Lock()
	s.draining = true
	s.mu.Unlock()
	for _, r := range s.allRooms() {
		r.withLock(r.updateListing)
		r.withLock(r.closeIfDrained)
	}
	for _, r := range s.allRooms() {
		select {
		case <-r.done:
		case <-ctx.Done():
			return fmt.Errorf("%d matches were cut short: %w", len(s.allRooms()), context.Cause(ctx))
		}
	}
	return nil
}

// Close ends every room at once, telling its players why.
func (s *Server) Close() {
	s.mu.Lock()
	s.draining = true
	s.mu.Unlock()
	s.http.Close()
	s.cancel()
	for _, r := range s.allRooms() {
		r.withLock(func() { r.close(errShutDown) })
	}
	s.tasks.Wait()
	if s.port != nil {
		s.port.Close()
	}
}

func (s *Server) allRooms() []*room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.rooms))
}

func (s *Server) isDraining() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.draining
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	if s.isDraining() {
		http.Error(w, "draining", http.StatusServiceUnavailable)
		return
	}
	io.WriteString(w, "ok\n") //nolint:errcheck // nobody is left to tell
}

// noPage answers a browser that follows a link to a server without the browser build.
type noPage struct{}

func (noPage) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "This Ringout server does not offer the browser version of the game.\n"+
		"To join a room, open the game, choose Online and then Join, and paste this page's address.",
		http.StatusNotFound)
}
