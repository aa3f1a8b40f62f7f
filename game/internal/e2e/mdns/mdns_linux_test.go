//go:build e2e

// Package mdns fuzzes the records that a neighbour can send. It runs in a network namespace
// of its own, whose one link leads nowhere.
package mdns

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"testing"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"ringout/game/internal/e2e/rig"
	"ringout/game/net/lan"
)

const (
	stage   = "RINGOUT_TEST_STAGE"
	service = "_ringout._tcp.local."
)

var network = netip.MustParsePrefix("10.9.0.1/24")

func TestMain(m *testing.M) {
	switch os.Getenv(stage) {
	case "":
		cmd := exec.Command(os.Args[0], os.Args[1:]...)
		cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), stage+"=isolated"), os.Stdout, os.Stderr
		rig.Isolate(cmd)
		if err := cmd.Run(); err != nil {
			log.Fatal(err)
		}
		return
	case "isolated": // the fuzzer's workers inherit the link
		err := rig.IP("link add near type veth peer name far", "address add "+network.String()+" dev near",
			"link set lo up", "link set near up", "link set far up", "route add 224.0.0.0/4 dev near")
		if err := cmp.Or(err, os.Setenv(stage, "linked")); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// answer announces a server, under a name of its own.
func answer(name string, server netip.AddrPort) []byte {
	instance, host := dnsmessage.MustNewName(name+"."+service), dnsmessage.MustNewName(name+".local.")
	record := func(name dnsmessage.Name, body dnsmessage.ResourceBody) dnsmessage.Resource {
		header := dnsmessage.ResourceHeader{Name: name, Class: dnsmessage.ClassINET, TTL: 1}
		return dnsmessage.Resource{Header: header, Body: body}
	}
	message := dnsmessage.Message{Header: dnsmessage.Header{Response: true}, Answers: []dnsmessage.Resource{
		record(dnsmessage.MustNewName(service), &dnsmessage.PTRResource{PTR: instance}),
		record(instance, &dnsmessage.SRVResource{Target: host, Port: server.Port()}),
		record(instance, &dnsmessage.TXTResource{TXT: []string{""}}),
		record(host, &dnsmessage.AResource{A: server.Addr().As4()}),
	}}
	return must(message.Pack())
}

// FuzzRecords sends a datagram to a game that both announces and browses. It must still
// find the next server that answers, and report none outside its network.
func FuzzRecords(f *testing.F) {
	question := dnsmessage.Question{
		Name: dnsmessage.MustNewName(service), Type: dnsmessage.TypePTR, Class: dnsmessage.ClassINET,
	}
	f.Add(must((&dnsmessage.Message{Questions: []dnsmessage.Question{question}}).Pack()))
	f.Add(answer("near", netip.MustParseAddrPort("10.9.0.7:7460")))
	f.Add(answer("far", netip.MustParseAddrPort("192.0.2.1:80")))

	own, found := network.Addr(), make(chan netip.AddrPort, 1024)
	err := cmp.Or(lan.Announce(f.Context(), netip.AddrPortFrom(own, 7460)),
		lan.Browse(f.Context(), own, func(server netip.AddrPort) { found <- server }))
	if err != nil {
		f.Fatal(err)
	}
	neighbour := must(net.ListenPacket("udp4", "224.0.0.251:5353"))
	defer neighbour.Close()
	group, sent := &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353}, 0

	f.Fuzz(func(t *testing.T, datagram []byte) {
		_, _ = neighbour.WriteTo(datagram, group) // one that is too long to send is no input
		sent++
		next := netip.AddrPortFrom(own.Next(), uint16(sent)|1)
		repeat, deadline := time.Tick(100*time.Millisecond), time.After(10*time.Second)
		for {
			must(neighbour.WriteTo(answer(fmt.Sprintf("n%d-%d", os.Getpid(), sent), next), group))
			select {
			case server := <-found:
				if !network.Contains(server.Addr()) {
					t.Fatalf("it reports %v", server)
				}
				if server == next {
					return
				}
			case <-repeat:
			case <-deadline:
				t.Fatal("it finds no more servers")
			}
		}
	})
}
