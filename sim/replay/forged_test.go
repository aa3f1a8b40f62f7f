package replay_test

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ringout/sim"
	"ringout/sim/replay"
)

// These tests make files whose checksums are right and whose insides are not,
// by the layout in docs/replay-format.md.

const fileStart = 14

func withChecksums(kind byte, payload []byte) []byte {
	head := binary.LittleEndian.AppendUint32([]byte{kind}, uint32(len(payload)))
	head = binary.LittleEndian.AppendUint32(head, crc32.ChecksumIEEE(payload))
	return append(binary.LittleEndian.AppendUint32(head, crc32.ChecksumIEEE(head)), payload...)
}

var zip, _ = flate.NewWriter(nil, flate.BestSpeed)

func deflated(plain []byte) []byte {
	var packed bytes.Buffer
	zip.Reset(&packed)
	_, _ = zip.Write(plain)
	_ = zip.Close()
	return packed.Bytes()
}

// parts is a replay of one chunk, taken apart and inflated.
type parts struct{ start, head, summary, body []byte }

func split(t testing.TB, file []byte) parts {
	p := parts{start: file[:fileStart]}
	var payloads [][]byte
	for rest := file[fileStart:]; len(rest) > 0; {
		end := 13 + binary.LittleEndian.Uint32(rest[1:])
		payloads, rest = append(payloads, rest[13:end]), rest[end:]
	}
	p.head, _ = io.ReadAll(flate.NewReader(bytes.NewReader(payloads[0])))
	for at := range payloads[2] {
		if body, err := io.ReadAll(flate.NewReader(bytes.NewReader(payloads[2][at:]))); err == nil && len(body) > 1000 {
			p.summary, p.body = payloads[2][:at], body
			return p
		}
	}
	t.Fatal("the chunk has no body")
	return p
}

func (p parts) file() []byte {
	return slices.Concat(p.start, withChecksums('H', deflated(p.head)), withChecksums('S', nil),
		withChecksums('C', slices.Concat(p.summary, deflated(p.body))))
}

// endless repeats some bytes for ever.
type endless struct {
	bytes []byte
	at    int
}

func (e *endless) Read(into []byte) (int, error) {
	n := copy(into, e.bytes[e.at:])
	e.at = (e.at + n) % len(e.bytes)
	return n, nil
}

func TestAForgedFileIsRefusedInLittleMemory(t *testing.T) {
	p := split(t, record(t, "rumble", "skyline", 60).file.Bytes())
	withHead := func(old, with string) io.Reader {
		forged := p
		forged.head = []byte(strings.Replace(string(p.head), old, with, 1))
		return bytes.NewReader(forged.file())
	}
	followedBy := func(record []byte) io.Reader {
		return io.MultiReader(bytes.NewReader(p.file()), &endless{bytes: record})
	}
	for _, c := range []struct {
		file io.Reader
		want string
	}{
		{&endless{bytes: []byte("GIF89a")}, "not a Ringout replay"},
		{strings.NewReader(string(p.start[:12]) + "\x63\x00"), "format is version 99"},
		{withHead(`{`, "{"+strings.Repeat(" ", 20<<20)), "does not inflate"},
		{withHead(`"Solids":[`, `"Solids":[`+strings.Repeat("{},", 1<<20)), "too much in it"},
		{withHead(`"Solids":[`, `"Solids":[{},`), "its map is out of range"},
		{withHead(`"Seats":[`, `"Seats":[{},`), "its seats are out of range"},
		{withHead(`"Bullet":0`, `"Bullet":999`), "its assets are out of range"},
		{followedBy(withChecksums('C', append(p.summary, make([]byte, 1<<20)...))), "larger than the limit of 64 MiB"},
		{followedBy(withChecksums('C', p.summary)), "out of place"},
		{followedBy(withChecksums('R', nil)), "out of place"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := replay.Read(c.file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), c.want) ||
			used > 80<<20 {
			t.Errorf("error = %v after allocating %d MiB, want %q", err, used>>20, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	match := record(f, "rumble", "windmill", 60)
	seed := split(f, match.file.Bytes())
	f.Add(seed.head, seed.summary, seed.body)
	f.Fuzz(func(t *testing.T, head, summary, body []byte) {
		r, err := replay.Read(bytes.NewReader(parts{seed.start, head, summary, body}.file()))
		if err != nil {
			return
		}
		_ = r.Verify(match.content, new(sim.World))
		for frame := range r.Frames {
			view, err := r.View(frame)
			if err != nil {
				return
			}
			for _, b := range view.Bullets {
				if int(b.Kind) >= len(r.Stage.Bullets) || int(b.Owner) >= len(r.Stage.Seats) {
					t.Fatalf("frame %d has a bullet that cannot be drawn: %+v", frame, b)
				}
			}
		}
	})
}
