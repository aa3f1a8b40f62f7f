//go:build !js

package relay

import (
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// An address may get this many codes wrong, and then one in every guessEvery.
	freeGuesses = 10
	guessEvery  = 6 * time.Second
	// maxRemembered is the most idle addresses whose wrong guesses are remembered.
	maxRemembered = 50_000
)

// guard keeps each address within its share of the server.
type guard struct {
	limits Limits

	mu          sync.Mutex
	sources     map[netip.Prefix]*source
	connections int
	swept       time.Time
}

// source is an IPv4 address, or an IPv6 network, since one household has a whole one.
type source struct {
	network            netip.Prefix
	connections, rooms int
	guesses            *rate.Limiter
}

func newGuard(limits Limits) *guard {
	return &guard{limits: limits, sources: map[netip.Prefix]*source{}}
}

func networkOf(r *http.Request, proxies []netip.Prefix) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http wrote it
	addr := peer.Addr().Unmap()
	if slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(addr) }) {
		if named, err := netip.ParseAddr(r.Header.Get("X-Real-IP")); err == nil {
			addr = named.Unmap()
		}
	}
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}

// enter counts a connection in. Call leave when it ends.
func (g *guard) enter(network netip.Prefix) (*source, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	if g.connections >= g.limits.Connections {
		return nil, errFull
	}
	s := g.sources[network]
	if s == nil {
		s = &source{network: network, guesses: rate.NewLimiter(rate.Every(guessEvery), freeGuesses)}
		g.sources[network] = s
	}
	if s.connections >= g.limits.ConnectionsPerAddress {
		return nil, errGreedy
	}
	s.connections++
	g.connections++
	return s, nil
}

func (g *guard) leave(s *source) {
	g.mu.Lock()
	defer g.mu.Unlock()
	s.connections--
	g.connections--
}

// sweep forgets the addresses that hold nothing and owe nothing.
func (g *guard) sweep() {
	if time.Since(g.swept) < guessEvery {
		return
	}
	g.swept = time.Now()
	for network, s := range g.sources {
		if s.connections == 0 && s.rooms == 0 && (s.guesses.Tokens() >= freeGuesses || len(g.sources) > maxRemembered) {
			delete(g.sources, network)
		}
	}
}

// guess answers whether a source may be told how its try at a code went, and
// charges it for a wrong one. One that is out of guesses is not told of a right
// one either, or it could go on guessing.
func (g *guard) guess(s *source, right bool) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if right {
		return s.guesses.Tokens() >= 1
	}
	return s.guesses.Allow()
}

// openRoom counts a room in, if the source may have another. Call closeRoom when it ends.
func (g *guard) openRoom(s *source) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if s.rooms >= g.limits.RoomsPerAddress {
		return false
	}
	s.rooms++
	return true
}

func (g *guard) closeRoom(s *source) {
	g.mu.Lock()
	defer g.mu.Unlock()
	s.rooms--
}
