package game

import (
	"context"
	"slices"
	"sync"
	"time"

	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/scenes/online"
)

const (
	refreshEvery = 2 * time.Second
	// maxNearby is the most servers on the local network that are asked for their rooms.
	maxNearby = 32
)

// roomBrowser polls one page of a server's list, and the list of each server on the local network.
type roomBrowser struct {
	ctx  context.Context
	stop context.CancelFunc

	mu      sync.Mutex
	sources []*roomSource
	list    online.RoomList
}

type roomSource struct {
	server protocol.Server
	nearby bool
	list   online.RoomList
}

func (network) Browse(server string, page int) online.Browser {
	b := &roomBrowser{}
	b.ctx, b.stop = context.WithCancel(context.Background())
	at, err := protocol.ParseServer(server)
	b.list.Err, b.list.Loading = err, err == nil
	if err == nil {
		b.add(&roomSource{server: at, list: b.list}, page)
	}
	findNearby(b.ctx, func(at protocol.Server) { b.add(&roomSource{server: at, nearby: true}, 1) })
	return b
}

func (b *roomBrowser) Close() { b.stop() }

func (b *roomBrowser) List() online.RoomList {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.list
}

func (b *roomBrowser) add(source *roomSource, page int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	known := slices.ContainsFunc(b.sources, func(s *roomSource) bool { return s.server == source.server })
	if !known && len(b.sources) <= maxNearby {
		b.sources = append(b.sources, source)
		go b.poll(source, page)
	}
}

func (b *roomBrowser) poll(source *roomSource, number int) {
	// The ping is the quickest answer, since the first also pays for its connection.
	for quickest := time.Hour; b.ctx.Err() == nil; {
		began := time.Now()
		page, err := client.List(b.ctx, source.server, number)
		list := online.RoomList{Pages: page.Pages, Err: err}
		if err == nil {
			quickest = min(quickest, time.Since(began))
		}
		for _, room := range page.Rooms {
			link := protocol.Address{Server: source.server, Code: room.Code}.String()
			list.Rooms = append(list.Rooms, online.ListedRoom{
				Listing: room.Listing, Link: link, Ping: int(quickest.Milliseconds()), Nearby: source.nearby,
			})
		}
		b.update(source, list)
		select {
		case <-b.ctx.Done():
		case <-time.After(refreshEvery):
		}
	}
}

// update makes the list anew, with the nearby rooms first. A neighbour that does not answer just has none.
func (b *roomBrowser) update(source *roomSource, list online.RoomList) {
	b.mu.Lock()
	defer b.mu.Unlock()
	source.list = list
	var nearby, far []online.ListedRoom
	for _, s := range b.sources {
		if s.nearby {
			nearby = append(nearby, s.list.Rooms...)
		} else {
			b.list, far = s.list, s.list.Rooms
		}
	}
	b.list.Rooms = slices.Concat(nearby, far)
}
