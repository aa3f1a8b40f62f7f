package hotseat

import (
	"slices"

	"ringout/input/virtual"
	"ringout/scenes"
)

// phoneLink is the link that PhoneServer gives. Nothing listens there.
const phoneLink = "http://192.168.100.200:7461/WMWMWMWM2345/"

// PhoneServer is a screen.PhoneServer that opens no socket.
type PhoneServer struct {
	machine   *virtual.Machine
	listening bool
	phones    []*virtual.Pad
}

// Start implements screen.PhoneServer.
func (s *PhoneServer) Start() (string, error) {
	s.listening = true
	return phoneLink, nil
}

// Stop implements screen.PhoneServer.
func (s *PhoneServer) Stop() {
	for _, phone := range s.phones {
		s.machine.Unplug(phone)
	}
	s.listening, s.phones = false, nil
}

// Listening implements screen.PhoneServer.
func (s *PhoneServer) Listening() bool { return s.listening }

// Phones are those that have scanned the code, awake or asleep.
func (s *PhoneServer) Phones() []*virtual.Pad { return slices.Clone(s.phones) }

// WithPhones is an option for New that lets phones serve as pads.
func WithPhones(h *scenes.Host) { h.Phones = new(PhoneServer) }

// Scan brings in a phone that remembers a name, or none. The game must be listening.
func (c *Couch) Scan(name string) *virtual.Pad {
	c.t.Helper()
	s := c.PhoneServer
	if s == nil || !s.listening {
		c.t.Fatalf("nothing listens for phones on the %s screen", c.App.Screen())
	}
	phone := c.AddPhone()
	phone.Player, s.phones = name, append(s.phones, phone)
	c.Frames(2)
	return phone
}

// tourPhones starts and ends in the lobby.
func (c *Couch) tourPhones(visit func(stop string, presses ...string)) {
	visit("phones", "Phones")
	c.Scan("Wilhelmina Mango")
	c.Scan("")
	sleeper := c.Scan("")
	visit("phones-3")
	c.Unplug(sleeper)
	visit("lobby-phones", "Done")
	c.Click("Phones")
	c.Frames(1)
	c.Click("Turn off")
}
