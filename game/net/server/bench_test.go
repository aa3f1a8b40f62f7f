//go:build linux

package server_test

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"slices"
	"syscall"
	"testing"
	"time"

	"ringout/assets/frozen"
	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/game/net/server"
	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/lobby"
	"ringout/sim/rollback"
	"ringout/sim/session"
)

// asServer makes the test binary a server, so that the benchmark's clients do not share its core.
const asServer = "RINGOUT_BENCH_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asServer) == "" {
		// The tests mostly wait for the server's clock, so more can run at once than there are cores.
		_ = flag.Set("test.parallel", "12")
		os.Exit(m.Run())
	}
	oneAddress := server.Limits{RoomsPerAddress: 200, ConnectionsPerAddress: 800}
	fmt.Println(must(server.Start(server.Config{Listen: "127.0.0.1:0", Limits: oneAddress})).Addr())
	must(io.ReadAll(os.Stdin)) // until the benchmark is over
}

func serveOnOneCore(b *testing.B) *testServer {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), asServer+"=1", "GOMAXPROCS=1")
	// A session of its own gives the server its own share of a machine that is doing other things.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	in, out := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	b.Cleanup(func() {
		cancel()
		in.Close()
		_ = cmd.Wait()
	})
	return &testServer{t: b, ctx: ctx, url: must(protocol.ParseServer(must(bufio.NewReader(out).ReadString('\n'))))}
}

const (
	seats = 4
	// goalRooms of so many seats should take no more than half a core.
	goalRooms = 100
	// The rooms share so many recorded fights, each of fightLength.
	fights, fightLength = 5, 60 * sim.TickRate
	// A server that is overloaded does less for each room, so a run counts only with this share
	// of ticks on time, and no more than that share of its bytes on the other transport.
	minOnTime, maxStray = 0.97, 0.05
	// packetEvery is the time between a client's packets.
	packetEvery = 2 * time.Second / sim.TickRate
)

// The clients take as much processor time as the server, so two cores cannot carry many more than this.
var rooms = flag.Int("rooms", 50, "how many BenchmarkRooms opens")

// BenchmarkRooms has real connections fight in rooms of four, on a server with
// one core. An operation is a second of play: use -benchtime 20x.
func BenchmarkRooms(b *testing.B) {
	for _, transport := range []string{"datachannel", "websocket"} {
		b.Run(transport, func(b *testing.B) {
			s := serveOnOneCore(b)
			var all [][]*client.Client
			for range *rooms {
				all = append(all, s.fillRoom(transport == "datachannel"))
			}
			recorded := map[uint64][seats][]sim.Input{}
			match := choose(frozen.Library(), "rumble", int(sim.MaxLength/sim.TickRate))
			for i, clients := range all {
				seed := uint64(i % fights)
				match.Options.Teams, match.Options.AutoStart, match.Options.Seed = 0, seats, &seed
				s.send(clients[0], lobby.SetBots{}, match)
				if len(recorded) < fights {
					recorded[seed] = recordFight(s.match(clients[0], 1))
				}
				for _, c := range clients {
					m := s.match(c, 1)
					go s.load(m, recorded[seed][m.Seats[0]])
				}
			}
			time.Sleep(time.Duration(session.Countdown+2*sim.TickRate) * time.Second / sim.TickRate)

			before := s.metrics()
			for b.Loop() {
				time.Sleep(time.Second)
			}
			report(b, before, s.metrics())
		})
	}
}

// fillRoom opens a room and seats four machines in it.
func (s *testServer) fillRoom(direct bool) (clients []*client.Client) {
	address := s.newAddress()
	for i := range seats {
		clients = append(clients, s.enter(address, client.Options{Create: i == 0, People: people(""), NoUDP: !direct}))
	}
	return clients
}

// recordFight gives the inputs of bots in the people's seats.
func recordFight(m *client.Match) (inputs [seats][]sim.Input) {
	fight := must(session.NewLocal(m.Content, m.Setup, session.Options{}))
	bots := bot.New(must(sim.New(m.Content, m.Setup)), m.Setup.Seed)
	next := slices.Repeat([]sim.Input{session.Absent}, len(m.Setup.Seats))
	for seat := range inputs {
		inputs[seat] = make([]sim.Input, fightLength)
	}
	for tick := 1; tick < fightLength; tick++ {
		for seat := range inputs {
			next[seat] = bots.Input(fight.World(), sim.PlayerID(seat), sim.Normal)
			inputs[seat][tick] = next[seat]
		}
		fight.Advance(next)
	}
	return inputs
}

// load plays a seat from a recording. Each client has a phase of its own, as real machines do.
func (s *testServer) load(m *client.Match, inputs []sim.Input) {
	c := rollback.LoadClient{Transport: m, Seat: m.Seats[0], Seats: len(m.Setup.Seats), Inputs: inputs}
	time.Sleep(rand.N(packetEvery))
	for clock := time.Tick(packetEvery); c.Exchange() == nil; {
		<-clock
	}
}

func report(b *testing.B, before, after map[string]float64) {
	rate := func(name string) float64 { return (after[name] - before[name]) / b.Elapsed().Seconds() }
	payload := func(direction, transport string) float64 { // in kbit/s for each client
		bytes := rate(fmt.Sprintf(`ringout_payload_bytes_total{direction=%q,transport=%q}`, direction, transport))
		return bytes * 8 / 1000 / float64(*rooms*seats)
	}
	transport := path.Base(b.Name())
	ticks, core := rate("ringout_ticks_total"), rate("process_cpu_seconds_total")
	onTime := 1 - rate("ringout_ticks_late_total")/ticks
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*onTime, "%ticks-on-time")
	b.ReportMetric(100*rate("ringout_inputs_late_total")/ticks/seats, "%inputs-late")
	b.ReportMetric(100*core, "%core")
	b.ReportMetric(payload("received", transport), "kbit/s-up")
	b.ReportMetric(payload("sent", transport), "kbit/s-down")
	b.ReportMetric(after["process_resident_memory_bytes"]/1e6, "MB")

	other := map[string]string{"datachannel": "websocket", "websocket": "datachannel"}[transport]
	if onTime < minOnTime || payload("sent", other) > maxStray*payload("sent", transport) {
		b.Fatalf("only %.1f%% of ticks were on time, or packets left the %s: use fewer -rooms", 100*onTime, transport)
	}
	b.Logf("Rooms of four on half a core, by %s: %.0f (the goal is %d)", transport, float64(*rooms)/core/2, goalRooms)
}
