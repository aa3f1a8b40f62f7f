//go:build !js

// Package phone lets phones on the local network serve as pads. It serves a small
// page, in page/, and turns what that sends over a WebSocket into input.Snapshot.Phones.
// It knows no seat and no screen.
package phone

import (
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/netutil"
)

//go:embed page
var page embed.FS

// The limits of the listener. Those of one phone are in socket.go.
const (
	codeLength     = 12 // letters of base 32: 60 bits
	maxConnections = 64
	maxHeader      = 16 << 10
	requestTimeout = 5 * time.Second
)

// Server is the phones of one game. Its methods belong to the game's goroutine.
type Server struct {
	listen   func() (net.Listener, error)
	http     *http.Server // nil while it is stopped
	listener net.Listener
	link     string

	mu     sync.Mutex
	code   string // the secret in the link; empty while it is stopped
	phones []*phone
	lastID int
}

// NewServer makes a server that calls listen at each Start, and not before.
func NewServer(listen func() (net.Listener, error)) *Server { return &Server{listen: listen} }

// Start listens, unless it does already, and gives the link that lets a phone in.
func (s *Server) Start() (link string, err error) {
	if s.http != nil {
		return s.link, nil
	}
	listener, err := s.listen()
	if err != nil {
		return "", err
	}
	code := rand.Text()[:codeLength]
	s.mu.Lock()
	s.code = code
	s.mu.Unlock()
	s.link = "http://" + listener.Addr().String() + "/" + code + "/"
	server := &http.Server{
		Handler: s.handler(code), MaxHeaderBytes: maxHeader, ErrorLog: log.New(io.Discard, "", 0),
		ReadTimeout: requestTimeout, WriteTimeout: requestTimeout,
	}
	s.http, s.listener = server, listener
	go func() { _ = server.Serve(netutil.LimitListener(listener, maxConnections)) }() // it ends with Stop
	return s.link, nil
}

// Listening reports whether it has been started, and not stopped since.
func (s *Server) Listening() bool { return s.http != nil }

// Stop sends every phone away, and voids the link.
func (s *Server) Stop() {
	if s.http == nil {
		return
	}
	_ = s.http.Close()
	_ = s.listener.Close() // in case Serve has not begun
	s.http = nil
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.phones {
		p.dismiss(stopped)
	}
	s.code, s.phones = "", nil
}

// handler serves nothing, not even the page, to a request without the code.
func (s *Server) handler(code string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		given, file, slashed := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		if subtle.ConstantTimeCompare([]byte(strings.ToUpper(given)), []byte(code)) == 0 {
			const refusal = "This link is wrong, or no longer holds. Scan the code in Ringout's lobby."
			http.Error(w, refusal, http.StatusNotFound)
			return
		}
		header := w.Header()
		header.Set("Cache-Control", "no-store")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		switch {
		case !slashed: // as typed; the page's addresses are relative to the folder
			http.Redirect(w, r, "/"+code+"/", http.StatusFound)
		case file == "socket":
			s.serveSocket(w, r, code)
		case file == "":
			http.ServeFileFS(w, r, page, "page/index.html")
		default:
			http.ServeFileFS(w, r, page, "page/"+file)
		}
	}
}
