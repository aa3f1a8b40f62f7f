//go:build !js

package server_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"ringout/assets"
	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/rollback"
	"ringout/sim/session"
)

// BenchmarkMatchBesideLoad plays a match for b.N seconds beside each load, all in one process.
func BenchmarkMatchBesideLoad(b *testing.B) {
	// Each load is set up and then repeated 15 times a second, which is within a connection's limit.
	loads := []struct {
		name  string
		begin func(s *testServer, room protocol.Address) (repeat func())
	}{
		{"none", func(*testServer, protocol.Address) func() { return func() {} }},
		{"chat", func(s *testServer, room protocol.Address) func() {
			pest, seq := s.raw(room).send(hello(false)), uint32(0)
			go pest.goodbye() // reads all that comes
			flood := slices.Repeat([]lobby.Command{lobby.Say{Text: "spam spam spam"}}, protocol.MaxCommands)
			return func() {
				seq++
				pest.send(batch(seq, flood...))
			}
		}},
		{"list", func(s *testServer, _ protocol.Address) func() {
			const rooms = 1000
			for range rooms {
				go s.openPublic().goodbye()
			}
			s.until("all are listed", func() bool { return must(client.List(s.ctx, s.url, 1)).Total == rooms })
			return func() {
				for page := range rooms / protocol.PageSize {
					s.get(protocol.PagePath(1 + page))
				}
			}
		}},
	}
	for _, load := range loads {
		b.Run(load.name, func(b *testing.B) {
			s := servePublic(b)
			host := s.host(600, 0, "Ann")
			guest, repeat := s.join(host, "Bo"), load.begin(s, host.Address())
			s.start(host)
			s.play(s.match(guest, 1))
			playing := s.play(s.match(host, 1))
			s.until("the match is on", func() bool { return playing.tick() > sim.TickRate })
			before := s.metrics()
			for b.Loop() {
				second, cancel := context.WithTimeout(s.ctx, time.Second)
				for clock := time.Tick(time.Second / 15); second.Err() == nil; <-clock {
					repeat()
				}
				cancel()
			}
			after := s.metrics()
			for _, name := range []string{"ticks", "ticks_late", "inputs_late"} {
				b.ReportMetric(after["ringout_"+name+"_total"]-before["ringout_"+name+"_total"], name)
			}
		})
	}
}

// BenchmarkExpertRoom is a server's tick with only expert bots, on each arena.
// They share one budget for looking ahead, so a few cost more than many. Compare it with --tick-budget.
func BenchmarkExpertRoom(b *testing.B) {
	lib := must(assets.Load())
	for _, arena := range lib.Maps() {
		for _, bots := range []int{2, 4, 8, sim.MaxPlayers} {
			b.Run(fmt.Sprint(arena.Name, "/", bots), func(b *testing.B) {
				content := must(lib.Content(arena.Name))
				setup := sim.Setup{Mode: "deathmatch", Seed: 1, Length: sim.MaxLength}
				setup.Seats = lobby.BotSeats(&content.Catalog, bots, sim.Expert)
				match := must(rollback.NewServer(content, setup, session.Options{}))
				for b.Loop() {
					match.Tick()
				}
			})
		}
	}
}
