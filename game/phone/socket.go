//go:build !js

package phone

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"ringout/game/net/transport"
	"ringout/input"
)

// The limits of one phone. Its page sends at most 125 moves a second, and each press and release.
const (
	maxToken     = 64
	maxFrame     = 256 // bytes
	reportRate   = 300 // a second
	reportBurst  = 600 // for what piles up while Wi-Fi stalls
	pingEvery    = 250 * time.Millisecond
	pingDeadline = 2 * time.Second // after which it counts as asleep
)

// message is what a page is sent, as JSON, with one field set.
type message struct {
	Display *input.PhoneDisplay `json:"display,omitempty"`
	Buzz    int64               `json:"buzz,omitempty"` // milliseconds
	End     ending              `json:"end,omitempty"`
}

// ending is why a page is sent away, after which it does not come back by itself.
type ending string

const (
	stopped  ending = "stopped"
	full     ending = "full"
	replaced ending = "replaced" // by another tab of the same phone
)

func send(socket *transport.Socket, m message) {
	text, _ := json.Marshal(m) // it has only plain fields
	socket.Send(text)
}

func sendAway(socket *transport.Socket, why ending) {
	send(socket, message{End: why})
	socket.Close()
}

// serveSocket reads a phone's reports until it sleeps, breaks a limit or is sent away.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request, code string) {
	token := r.URL.Query().Get("phone")
	if token == "" || len(token) > maxToken {
		http.Error(w, "the phone gave no token, or too long a one", http.StatusBadRequest)
		return
	}
	conn, err := websocket.Accept(w, r, nil) // which refuses other sites' pages
	if err != nil {
		return
	}
	conn.SetReadLimit(maxFrame)
	socket := transport.NewSocket(conn)
	p := s.admit(socket, code, token, r.URL.Query().Get("name"))
	if p == nil {
		return
	}
	defer socket.Abort()
	defer s.whileAttached(p, socket, p.detach)
	go func() {
		for socket.Ping(pingDeadline) {
			time.Sleep(pingEvery)
		}
	}()
	limiter := rate.NewLimiter(reportRate, reportBurst)
	for understood := true; understood; {
		frame, err := socket.Read()
		if err != nil || !limiter.Allow() {
			return
		}
		s.whileAttached(p, socket, func() { understood = p.receive(frame) })
	}
}

// whileAttached changes a phone, unless another socket has taken it over.
func (s *Server) whileAttached(p *phone, socket *transport.Socket, change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p.socket == socket {
		change()
	}
}

// admit gives a socket to the phone that had its token, or to a new one. It gives nil for one that it has sent away.
func (s *Server) admit(socket *transport.Socket, code, token, player string) *phone {
	s.mu.Lock()
	defer s.mu.Unlock()
	if code != s.code {
		sendAway(socket, stopped)
		return nil
	}
	at := slices.IndexFunc(s.phones, func(p *phone) bool { return p.token == token })
	if at < 0 {
		if !s.makeRoom() {
			sendAway(socket, full)
			return nil
		}
		s.lastID++
		at = len(s.phones)
		s.phones = append(s.phones, newPhone(s.lastID, token))
	}
	p := s.phones[at]
	p.dismiss(replaced)
	p.socket = socket
	p.setPlayer(player)
	return p
}

// makeRoom forgets a sleeping phone if it must, and reports whether one more fits.
func (s *Server) makeRoom() bool {
	if len(s.phones) < input.MaxPads {
		return true
	}
	asleep := slices.IndexFunc(s.phones, func(p *phone) bool { return p.socket == nil })
	if asleep >= 0 {
		s.phones = slices.Delete(s.phones, asleep, asleep+1)
	}
	return asleep >= 0
}
