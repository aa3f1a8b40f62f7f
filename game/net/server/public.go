//go:build !js

package server

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"time"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/lobby"
)

// ownContent is what public rooms play. Each choice of mode and map is made once, and shared.
type ownContent struct {
	library *assets.Library // nil for none

	mu   sync.Mutex
	made map[[2]string]func() (*sim.Content, error)
}

func (o *ownContent) get(options lobby.Options) (*sim.Content, error) {
	lib := o.library
	if lib == nil {
		return nil, errNoContent
	}
	mode, err := sim.Find(lib.Modes, "mode", options.Mode)
	if err != nil {
		return nil, notOwn("mode", options.Mode)
	}
	// The library would take some names for files, so only its own spelling of one goes to it.
	modeName, mapName := lib.Modes[mode].Name, cmp.Or(options.Map, lib.Modes[mode].UsualMap())
	if i, err := sim.Find(lib.Maps(), "map", mapName); err == nil {
		mapName = lib.Maps()[i].Name
	} else if strings.EqualFold(mapName, sim.AllMaps) {
		mapName = sim.AllMaps
	} else {
		return nil, notOwn("map", mapName)
	}
	o.mu.Lock()
	key := [2]string{modeName, mapName}
	if o.made[key] == nil {
		o.made[key] = sync.OnceValues(func() (*sim.Content, error) {
			return lib.ContentFor(mapName, assets.Use{Modes: []string{modeName}})
		})
	}
	content := o.made[key]
	o.mu.Unlock()
	return content()
}

func notOwn(kind, name string) error {
	const format = "a public room plays only the server's own content, which has no %s %.40q"
	return refusal{"not_own", fmt.Sprintf(format, kind, name)}
}

// newLobby is that of a room that a host opens. A personal server is started for the neighbours to find.
func (s *Server) newLobby() lobby.State {
	state := lobby.New(true)
	state.Public = s.config.Personal
	return state
}

// quickLobby is that of a new quick room. The usual mode takes latecomers at any time.
func (s *Server) quickLobby() (lobby.State, error) {
	options := lobby.Options{Mode: sim.DefaultMode, Map: sim.AllMaps}
	content, err := s.content.get(options)
	if err != nil {
		return lobby.State{}, errNoContent
	}
	return lobby.NewQuick(options, content)
}

// withContent fills in the content that a member's command needs: the server's for a public room, and else the upload.
func (r *room) withContent(m *member, command lobby.Command, up upload) (_ lobby.Command, err error) {
	server := r.server
	useOwn := !server.config.Personal && m.id == r.lobby.Host() // the lobby refuses anyone else
	switch c := command.(type) {
	case lobby.Choose:
		c.Content, err = up.content, up.err
		if useOwn && r.lobby.Public {
			if c.Content, err = server.content.get(c.Options); err == nil {
				c.Options.Map = c.Content.MapName() // with none, it was the mode's own
			}
		}
		return c, err
	case lobby.SetPublic:
		if useOwn && c.Public && r.lobby.Chosen() {
			c.Content, err = server.content.get(r.lobby.Options)
		}
		return c, err
	}
	return command, nil
}

// followVote chooses the map that a public room has voted for. In any other, the host's game has the maps.
func (r *room) followVote() {
	content := &r.server.content
	if !r.lobby.Public || content.library == nil || !r.lobby.Chosen() {
		return
	}
	choose := lobby.Choose{Options: r.lobby.Options, ByVote: true}
	switch name, found := r.lobby.Voted(content.library.Maps()); {
	case found:
		choose.Options.Map, r.voted = name, name
	case r.lobby.Quick && !r.lobby.Playing() && r.voted == r.lobby.Options.Map && r.lobby.Votes(r.voted) == 0:
		choose.Options.Map, r.voted = sim.AllMaps, "" // or one vote would end its shuffle for good
	default:
		return
	}
	var err error
	if choose.Content, err = content.get(choose.Options); err == nil {
		err = r.apply(lobby.System, choose)
	}
	if err != nil {
		r.log.Debug("the vote cannot be followed", "err", err)
	}
}

// scheduleNextMatch keeps a public room playing, whatever its host is doing.
func (r *room) scheduleNextMatch() {
	switch {
	case !r.lobby.DueSoon():
		r.cancelNextMatch()
	case r.nextMatch == nil:
		wait := r.server.config.Limits.MatchBreak
		next := &scheduledMatch{at: time.Now().Add(wait)}
		next.timer = time.AfterFunc(wait, func() { r.withLock(func() { r.startScheduled(next) }) })
		r.nextMatch = next
	}
}

// scheduledMatch is one that will start by itself.
type scheduledMatch struct {
	at    time.Time
	timer *time.Timer
}

func (r *room) cancelNextMatch() {
	if r.nextMatch != nil {
		r.nextMatch.timer.Stop()
		r.nextMatch = nil
	}
}

func (r *room) startScheduled(next *scheduledMatch) {
	if r.nextMatch == next { // or it was cancelled while it waited for the lock
		r.nextMatch = nil
		_ = r.apply(lobby.System, lobby.Start{Options: r.lobby.Options}) // or it is tried after another break
		r.changed()
	}
}

// updateListing tells the directory how the room stands.
func (r *room) updateListing() {
	listing, listed := r.lobby.Listing()
	r.server.directory.set(r.code, listing, listed && !r.closed && !r.server.isDraining())
}
