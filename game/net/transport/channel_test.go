//go:build !js

package transport_test

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"ringout/game/net/transport"
)

var offer = strings.Join([]string{
	"v=0", "o=- 1 1 IN IP4 127.0.0.1", "s=-", "t=0 0", "a=group:BUNDLE 0",
	"m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0",
	"a=setup:actpass", "a=sctp-port:5000",
	"a=ice-ufrag:abcd", "a=ice-pwd:abcdefghijklmnopqrstuvwx",
	"a=fingerprint:sha-256 " + strings.Repeat("AB:", 31) + "AB", "",
}, "\r\n")

func offerNaming(candidate net.Addr) string {
	addr := candidate.(*net.UDPAddr)
	return offer + fmt.Sprintf("a=candidate:1 1 udp 2130706431 %s %d typ host\r\n", addr.IP, addr.Port)
}

// FuzzOffer has a port answer an offer of anybody's making. It is lite, so it calls on nobody.
func FuzzOffer(f *testing.F) {
	f.Add(offer)
	f.Add(offer + "a=max-message-size:1\r\na=ice-options:trickle\r\n")
	f.Add(offer + "m=audio 9 UDP/TLS/RTP/SAVPF 0\r\na=mid:1\r\na=rtpmap:0 PCMU/8000\r\na=ssrc:1 cname:a\r\n")
	f.Add("v=0")
	port, err := transport.ListenUDP("127.0.0.1:0", netip.Addr{})
	if err != nil {
		f.Fatal(err)
	}
	defer port.Close()
	f.Fuzz(func(t *testing.T, offer string) {
		channel, answer, err := port.Answer(offer, func([]byte) {})
		if err != nil {
			return
		}
		channel.Close()
		if !strings.Contains(answer, "a=ice-lite") {
			t.Errorf("the answer is not lite:\n%s", answer)
		}
	})
}

func TestAnAnswerNamesTheOnePortAndNothingElse(t *testing.T) {
	own, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer own.Close()
	for want, public := range map[string]netip.Addr{"127.0.0.1": {}, "127.0.0.2": netip.MustParseAddr("127.0.0.2")} {
		port, err := transport.ListenUDP("127.0.0.1:0", public)
		if err != nil {
			t.Fatal(err)
		}
		defer port.Close()
		channel, answer, err := port.Answer(offerNaming(own.LocalAddr()), func([]byte) {})
		if err != nil {
			t.Fatal(err)
		}
		defer channel.Close()

		host := fmt.Sprintf(" %s %d typ host", want, port.Addr().(*net.UDPAddr).Port)
		// A lite agent only answers, so it never calls on an address that a client names.
		n := strings.Count(answer, "a=candidate:")
		if n == 0 || n != strings.Count(answer, host) || !strings.Contains(answer, "a=ice-lite") {
			t.Errorf("want a lite answer with only%s:\n%s", host, answer)
		}
	}
}
