//go:build e2e

package online

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"ringout/game/net/client"
	"ringout/game/net/protocol"
)

// proxy starts nginx on the configuration in the manual, with only its addresses and
// paths changed. It gives the proxy's address, and a browser that trusts it.
func proxy(t *testing.T, first, second server) (string, *http.Client) {
	dir := t.TempDir()
	write := func(name string, data []byte) string {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	// A test server has a certificate for 127.0.0.1, and leaves a port free.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	address, pair := lender.Listener.Addr().String(), lender.TLS.Certificates[0]
	certificate := write("fullchain.pem",
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}))
	write("privkey.pem",
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(pair.PrivateKey))}))
	t.Setenv("SSL_CERT_FILE", certificate)

	_, manual, _ := strings.Cut(string(must(os.ReadFile("../../../../docs/hosting.md"))), "```nginx")
	documented, _, _ := strings.Cut(manual, "```")
	site := strings.NewReplacer(
		"127.0.0.1:8081", must(protocol.ParseServer(first.url)).Host(),
		"127.0.0.1:8082", must(protocol.ParseServer(second.url)).Host(),
		"listen 443", "listen "+address, "/etc/ssl/ringout", dir,
	).Replace(documented)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += fmt.Sprintf("%s_temp_path %s;\n", kind, dir)
	}
	config := fmt.Sprintf(
		"daemon off; master_process off; pid %s/pid; error_log stderr; events {} http { access_log off; %s }",
		dir, site)
	start(t, dir, "nginx", "-e", "stderr", "-p", dir, "-c", write("nginx.conf", []byte(config)))
	until(t, "nginx listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return "https://" + address + "/", lender.Client()
}

func TestTwoServersBehindNginx(t *testing.T) {
	first, second := serve(t, "--proxy", "127.0.0.1/32"), serve(t, "--proxy", "127.0.0.1/32")
	url, browser := proxy(t, first, second)
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()

	// The odds that so many rooms all fall to one server are a few in a hundred million.
	const rooms = 30
	for range rooms {
		address := protocol.Address{Server: must(protocol.ParseServer(url)), Code: protocol.NewCode()}
		for present := 1; present <= 3; present++ {
			c := client.Dial(address, client.Options{Create: present == 1, NoUDP: true})
			defer c.Close()
			if err := c.Await(ctx, func() bool { return len(c.State().Members) == present }); err != nil {
				t.Fatalf("player %d of a room: %v", present, err)
			}
		}
	}
	if a, b := first.metric("rooms"), second.metric("rooms"); a == 0 || b == 0 || a+b != rooms {
		t.Errorf("the servers have %g and %g rooms", a, b)
	}

	origin := http.Header{"Origin": {strings.TrimSuffix(url, "/")}}
	page := &websocket.DialOptions{HTTPClient: browser, HTTPHeader: origin}
	//nolint:bodyclose // the library closes it
	conn, _, err := websocket.Dial(ctx, url+"ws?room="+string(protocol.NewCode()), page)
	if err != nil {
		t.Fatalf("the proxy's own page cannot connect: %v", err)
	}
	_ = conn.CloseNow()
	metrics, err := browser.Get(url + "metrics")
	if err != nil {
		t.Fatal(err)
	}
	if metrics.Body.Close(); metrics.StatusCode != http.StatusNotFound {
		t.Errorf("the metrics answer %s through the proxy", metrics.Status)
	}

	host := ringout(t, "host", url, "--headless", "--players", "2", "--seconds", "1")
	guest := ringout(t, "join", host.firstLine(), "--headless")
	if a, b := host.summary(), guest.summary(); !a.Over || a.Hash != b.Hash {
		t.Errorf("the host has %+v, and the guest %+v", a, b)
	}
}
