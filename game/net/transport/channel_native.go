//go:build !js

package transport

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"

	"github.com/pion/ice/v4"
	"github.com/pion/logging"
	"github.com/pion/webrtc/v4"

	"ringout/game/net/protocol"
)

// Channel is an unordered, unreliable WebRTC data channel.
type Channel struct {
	peer *webrtc.PeerConnection
	data *webrtc.DataChannel
}

// settings are those of both ends. With no STUN server and no mDNS, nothing is
// sent to anyone but the other end.
func settings() webrtc.SettingEngine {
	s := webrtc.SettingEngine{LoggerFactory: &logging.DefaultLoggerFactory{Writer: io.Discard}}
	s.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	s.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	s.SetIncludeLoopbackCandidate(true)
	s.SetSCTPMaxMessageSize(protocol.MaxFrame)
	s.SetSCTPMaxReceiveBufferSize(4 * protocol.MaxFrame)
	// The rate is small and fixed, so a lost packet is no reason to hold back the next.
	s.SetSCTPMinCwnd(maxBuffered)
	return s
}

func newChannel(s webrtc.SettingEngine, receive func(frame []byte)) (*Channel, error) {
	api := webrtc.NewAPI(webrtc.WithSettingEngine(s), webrtc.WithMediaEngine(&webrtc.MediaEngine{}))
	peer, err := api.NewPeerConnection(webrtc.Configuration{})
	if err != nil {
		return nil, err
	}
	data, err := peer.CreateDataChannel(channelLabel, &webrtc.DataChannelInit{
		Negotiated: new(true), ID: new(uint16(0)), Ordered: new(false), MaxRetransmits: new(uint16(0)),
	})
	if err != nil {
		return nil, errors.Join(err, peer.Close())
	}
	data.OnMessage(func(message webrtc.DataChannelMessage) { receive(message.Data) })
	peer.OnDataChannel(func(unwanted *webrtc.DataChannel) { unwanted.Close() })
	return &Channel{peer, data}, nil
}

// Offer starts a channel to the server at the other end of a socket, from the socket's own address.
func Offer(socket *Socket, receive func(frame []byte)) (*Channel, string, error) {
	s := settings()
	s.SetIPFilter(socket.local.Equal)
	c, err := newChannel(s, receive)
	if err != nil {
		return nil, "", err
	}
	offer, err := c.peer.CreateOffer(nil)
	if err == nil {
		err = c.peer.SetLocalDescription(offer)
	}
	if err != nil {
		c.Close()
		return nil, "", err
	}
	return c, withoutCandidates(offer.SDP), nil
}

// Accept takes the server's answer to the offer.
func (c *Channel) Accept(answer string) error {
	return c.peer.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: answer})
}

// Send sends a frame, or drops it if the channel is not open or is backed up.
func (c *Channel) Send(frame []byte) {
	if c.data.BufferedAmount() < maxBuffered {
		_ = c.data.Send(frame) // like any lost packet
	}
}

// Close ends the channel.
func (c *Channel) Close() { c.peer.Close() }

// Port is the one UDP port that carries all of a server's channels.
type Port struct {
	mux      ice.UDPMux
	addr     net.Addr
	settings webrtc.SettingEngine
}

// readBuffer is the bytes that may wait at a port while the server is busy. Linux's usual
// buffer holds 256 datagrams, which a hundred rooms send within a tick.
const readBuffer = 4 << 20

// ListenUDP opens a port. Behind a NAT, public is the address that clients are given instead of its own.
func ListenUDP(address string, public netip.Addr) (*Port, error) {
	conn, err := net.ListenPacket("udp", address)
	if err != nil {
		return nil, err
	}
	_ = conn.(*net.UDPConn).SetReadBuffer(readBuffer) // a system that allows less gives what it can, or keeps its own
	p := &Port{addr: conn.LocalAddr(), settings: settings()}
	p.mux = webrtc.NewICEUDPMux(p.settings.LoggerFactory.NewLogger("ice"), conn)
	p.settings.SetICEUDPMux(p.mux)
	p.settings.SetLite(true)
	if public.IsValid() {
		rule := webrtc.ICEAddressRewriteRule{
			External: []string{public.String()}, AsCandidateType: webrtc.ICECandidateTypeHost,
		}
		if err := p.settings.SetICEAddressRewriteRules(rule); err != nil {
			return nil, errors.Join(err, p.Close())
		}
	}
	return p, nil
}

// Addr is where the port listens.
func (p *Port) Addr() net.Addr { return p.addr }

// Close closes the port.
func (p *Port) Close() error { return p.mux.Close() }

// Answer takes up a client's offer.
func (p *Port) Answer(offer string, receive func(frame []byte)) (*Channel, string, error) {
	c, err := newChannel(p.settings, receive)
	if err != nil {
		return nil, "", err
	}
	answer, err := c.answer(withoutCandidates(offer))
	if err != nil {
		c.Close()
		return nil, "", fmt.Errorf("unusable offer: %w", err)
	}
	return c, answer, nil
}

func (c *Channel) answer(offer string) (string, error) {
	remote := webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: offer}
	if err := c.peer.SetRemoteDescription(remote); err != nil {
		return "", err
	}
	answer, err := c.peer.CreateAnswer(nil)
	if err != nil {
		return "", err
	}
	gathered := webrtc.GatheringCompletePromise(c.peer)
	if err := c.peer.SetLocalDescription(answer); err != nil {
		return "", err
	}
	<-gathered
	return c.peer.LocalDescription().SDP, nil
}
