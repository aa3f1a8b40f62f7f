package hotseat

import (
	"strconv"

	"ringout/scenes/online"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// Server is an online.Network with one room and no socket. It applies the lobby's
// real rules at once; a test plays the other members, and spoils the connection.
type Server struct {
	State  lobby.State
	Status online.Status // of the couch's connection
	Me     lobby.MemberID
	// List is what the room browser shows, and Browsers counts those that are open.
	List     online.RoomList
	Browsers int

	couch     *Couch
	scheduler lobby.Scheduler
}

// NewServer opens an empty room.
func NewServer(c *Couch) *Server { return &Server{State: lobby.New(true), couch: c} }

// Serve makes another game the one that enters the room, as after a reload.
func (s *Server) Serve(c *Couch) { s.couch = c }

// Apply gives commands as any member, or as the server. A refusal fails the test.
func (s *Server) Apply(who lobby.MemberID, commands ...lobby.Command) {
	s.couch.t.Helper()
	for _, command := range commands {
		var err error
		if s.State, err = s.State.Apply(who, command); err != nil {
			s.couch.t.Fatalf("%T: %v", command, err)
		}
	}
}

// Add brings in another machine, with one person for each name.
func (s *Server) Add(names ...string) lobby.MemberID {
	enter := lobby.Enter{Token: lobby.Token(strconv.Itoa(int(s.State.LastID)))}
	for _, name := range names {
		enter.People = append(enter.People, lobby.Profile{Name: name})
	}
	s.Apply(lobby.System, enter)
	return s.State.LastID
}

// Enter takes the couch into the room, as following its link does.
func (s *Server) Enter() {
	conn, err := s.Join("", "", []lobby.Profile{{Name: s.couch.App.Settings().Name}})
	if err != nil {
		s.couch.t.Fatal(err)
	}
	online.Enter(s.couch.App.Context(), s, conn)
	s.couch.Frames(2)
}

const serverAddress = "https://ringout.example"

// Servers implements online.Network.
func (*Server) Servers() []string { return []string{serverAddress, "https://other.example"} }

// Browse implements online.Network.
func (s *Server) Browse(string, int) online.Browser {
	s.Browsers++
	return browser{s}
}

type browser struct{ server *Server }

func (b browser) List() online.RoomList { return b.server.List }
func (b browser) Close()                { b.server.Browsers-- }

// Quick implements online.Network.
func (s *Server) Quick(_ string, people []lobby.Profile) (online.Connection, error) {
	return s.Join("", "", people)
}

// Host implements online.Network.
func (s *Server) Host(_ string, people []lobby.Profile) (online.Connection, error) {
	return s.Join("", "", people)
}

// Join implements online.Network.
func (s *Server) Join(_, _ string, people []lobby.Profile) (conn online.Connection, err error) {
	const token = "couch"
	s.State, err = s.State.Apply(lobby.System, lobby.Enter{Token: token, People: people})
	me, _ := s.State.MemberWith(token)
	s.Me = me.ID
	s.Status = online.Status{Code: "ABCD-EFGH", Link: serverAddress + "/?room=ABCD-EFGH", Entered: true, Ping: 20}
	return &connection{server: s}, err
}

type connection struct {
	server *Server
	played int // the number of the last match handed out
}

func (c *connection) State() lobby.State    { return c.server.State }
func (c *connection) Me() lobby.MemberID    { return c.server.Me }
func (c *connection) Status() online.Status { return c.server.Status }
func (c *connection) CopyLink() error       { return nil }
func (c *connection) Leave()                { c.server.Apply(lobby.System, lobby.Disconnect{Member: c.Me()}) }

func (c *connection) Send(command lobby.Command) (err error) {
	c.server.State, err = c.server.State.Apply(c.Me(), command)
	return err
}

func (c *connection) NextMatch() *online.Match {
	m := c.State().Match
	if m == nil || m.Number == c.played {
		return nil
	}
	c.played = m.Number
	return &online.Match{Match: *m, Play: func(options session.Options) (session.Session, error) {
		local, err := session.NewLocal(m.Content, m.Setup, options)
		return &sharedMatch{local, c.server, m.Number, m.SeatsOf(c.Me())}, err
	}}
}

// sharedMatch is a match in which the people on other machines are absent.
type sharedMatch struct {
	*session.Local
	server *Server
	number int
	seats  []sim.PlayerID
}

func (m *sharedMatch) Seats() []sim.PlayerID { return m.seats }

func (m *sharedMatch) Status() session.Status {
	link := m.server.Status
	return session.Status{Shared: true, Ping: link.Ping, Waiting: link.Reconnecting, Err: link.Err}
}

func (m *sharedMatch) Advance(own []sim.Input) bool {
	var all []sim.Input
	for _, seat := range m.Local.Seats() {
		all = append(all, sim.Input{Buttons: sim.Absent})
		for i, mine := range m.seats {
			if mine == seat {
				all[len(all)-1] = own[i]
			}
		}
	}
	stepped := m.Local.Advance(all)
	if match := m.server.State.Match; match.Number == m.number {
		if command := m.server.scheduler.Tick(match, m.World()); command != nil {
			m.server.Apply(lobby.System, command)
		}
	}
	return stepped
}
