//go:build !js

package relay_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/game/link"
	"ringout/game/relay"
	"ringout/sim"
)

func TestAFaultEndsItsOwnRoomOnly(t *testing.T) {
	t.Parallel()
	s := serve(t, relay.Config{})
	s.faultAt = `msg="match ended" room=2`
	sound := s.host(2, 1, "Ann")
	ann, faulty := s.fly(s.match(sound, 1)), s.host(1, 1, "Bo")
	if got := s.refusal(faulty); !strings.Contains(got, "fault in the server") {
		t.Errorf("its player is told: %s", got)
	}
	s.land(ann)
	if rooms, faults := s.metric("ringout_rooms"), s.metric("ringout_faults_total"); rooms != 1 || faults != 1 {
		t.Errorf("%g rooms after %g faults", rooms, faults)
	}
}

func TestADivergedClientIsRestoredAndTheEvidenceSaved(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "desyncs")
	s := serve(t, relay.Config{Evidence: dir})
	m := s.match(s.host(2, 1, "Ann"), 1)
	m.Setup.Seed++ // the planted difference
	s.land(s.fly(m))

	s.until("the evidence is saved", func() bool { return strings.Contains(s.log(), "evidence="+dir) })
	var e relay.Evidence
	if err := json.Unmarshal(must(os.ReadFile(must(filepath.Glob(filepath.Join(dir, "*.json")))[0])), &e); err != nil {
		t.Fatal(err)
	}
	rules := must(sim.New(must(assets.Unpack(e.Sources)), e.Setup))
	var world sim.World
	if err := rules.Restore(&world, e.Before); err != nil {
		t.Fatal(err)
	}
	for _, inputs := range e.Inputs {
		rules.Step(&world, inputs)
	}
	if world.Tick != e.Tick || world.Hash() != e.Want || e.Got == e.Want {
		t.Errorf("the evidence leads to %x on tick %d, and says want %x, got %x on %d", world.Hash(), world.Tick, e.Want, e.Got, e.Tick)
	}
}

// FuzzMessages sends one frame of anybody's making, as a greeting and then as a host.
func FuzzMessages(f *testing.F) {
	content := usualContent(must(library()))
	plan := &link.Plan{Mode: sim.DefaultMode, Seats: []sim.Seat{{Level: sim.Hard, Team: 9, Colour: 200}}, Teams: 7}
	for _, seed := range [][]byte{
		hello(true, "Ann"), link.Wrap(1, []byte{1, 0, 0, 0, 1, 2, 1, 4}), {link.PingFrame, 1, 2, 3, 4, 5, 6},
		link.Encode(link.Request{Players: new(players("Ann", "Bo")), Plan: plan, Start: true}),
		link.Encode(link.Request{Plan: &link.Plan{Mode: "ball", Length: -1, Quorum: 1}}),
		link.Encode(link.Request{Offer: "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\n"}),
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, frame []byte, playing bool) {
		s := serve(t, relay.Config{NoUDP: true})
		greeter := s.raw(s.newAddress()).send(frame)
		greeter.notice(func(link.Notice) bool { return true })
		greeter.CloseNow()

		host := s.raw(s.newAddress()).send(hello(true, "Ann"))
		host.notice(func(n link.Notice) bool { return n.Room != nil })
		go host.send(link.Encode(link.Request{Sources: content.Sources, Plan: plan, Start: playing}), frame, nil)
		host.goodbye()
		if log := s.log(); s.ctx.Err() != nil || strings.Contains(log, "panic") {
			t.Fatalf("the server hung or panicked:\n%s", log)
		}
	})
}
