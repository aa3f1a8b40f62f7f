//go:build !js

package server

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"ringout/game/net/protocol"
	"ringout/sim"
)

const (
	shareEvery = time.Second
	// shareExpiry is how long the rooms of a server that has died stay listed.
	shareExpiry = 5 * time.Second
)

func init() { logging.Disable() } // the server reports a failure once, in its own log

// sharedList exchanges public rooms with other servers through Redis or Valkey. Each server keeps
// its own under one key that expires, and a set names those keys. No match ever waits for it.
type sharedList struct {
	client   *redis.Client
	set, key string
}

func newSharedList(options *redis.Options) *sharedList {
	options.ContextTimeoutEnabled, options.MaxRetries, options.DialerRetries, options.PoolSize = true, -1, 1, 1
	// Servers of another version have rooms that this one's players cannot enter.
	set := fmt.Sprintf("ringout:rooms:%d.%d", protocol.Version, sim.RulesVersion)
	return &sharedList{redis.NewClient(options), set, set + ":" + rand.Text()}
}

// share keeps the directory and the shared list in step until the server closes.
func (s *Server) share(list *sharedList) {
	defer list.close()
	clock := time.NewTicker(shareEvery)
	defer clock.Stop()
	for failing := false; ; {
		others, err := list.exchange(s.ctx, s.directory.ownRooms())
		s.directory.setOthers(others)
		switch {
		case s.ctx.Err() != nil:
			return
		case err != nil && !failing:
			s.log.Warn("the shared list is out of reach; listing only this server's rooms", "err", err)
		case err == nil && failing:
			s.log.Info("the shared list is back")
		}
		failing = err != nil
		select {
		case <-s.ctx.Done():
		case <-clock.C:
		}
	}
}

// exchange publishes this server's rooms, and gives the others'.
func (l *sharedList) exchange(ctx context.Context, own []protocol.ListedRoom) ([]protocol.ListedRoom, error) {
	ctx, cancel := context.WithTimeout(ctx, shareEvery)
	defer cancel()
	text, err := json.Marshal(protocol.RoomPage{Rooms: own})
	if err != nil {
		return nil, err
	}
	pipe := l.client.Pipeline()
	pipe.Set(ctx, l.key, text, shareExpiry)
	pipe.SAdd(ctx, l.set, l.key)
	pipe.Expire(ctx, l.set, shareExpiry)
	keys := pipe.SMembers(ctx, l.set)
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	values, err := l.client.MGet(ctx, keys.Val()...).Result()
	if err != nil {
		return nil, err
	}
	var others []protocol.ListedRoom
	for i, key := range keys.Val() {
		text, alive := values[i].(string)
		if !alive {
			l.client.SRem(ctx, l.set, key) // if this fails, the next exchange tries again
		} else if page, err := protocol.ParseRoomPage([]byte(text)); err == nil && key != l.key {
			others = append(others, page.Rooms...)
		}
	}
	return others, nil
}

// close takes this server's rooms off the list at once. Failing that, they expire.
func (l *sharedList) close() {
	ctx, cancel := context.WithTimeout(context.Background(), shareEvery)
	defer cancel()
	l.client.Del(ctx, l.key)
	l.client.Close()
}
