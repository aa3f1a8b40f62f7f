// Package replay is the file that a match is recorded in. It holds both what
// was seen, so that it can be watched under any rules, and what was pressed, so
// that it can be played again under the same ones. It knows no file system, and
// carries the content's sources without reading them.
//
// docs/replay-format.md describes the bytes.
package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// Extension ends the name of a replay's file.
const Extension = ".ringout"

// Version is that of the format. It rises with each release that adds to the
// format, and every earlier version is still read.
const Version = 2

// The limits of a file.
const (
	MaxSize    = 64 << 20
	maxPayload = 4 << 20 // bytes, as stored and once inflated
	maxRecords = 100_000 // more than the seconds of the longest match
)

// The line ends show a file that was passed through as text.
const magic = "\x89Ringout\r\n\x1a\n"

// A file is a head, the sources, then a chunk for each second, and an end. A
// roster may stand before any chunk. Each later round of a series starts with another head.
type recordKind byte

const (
	headRecord    recordKind = 'H'
	sourcesRecord recordKind = 'S'
	chunkRecord   recordKind = 'C'
	rosterRecord  recordKind = 'R'
	endRecord     recordKind = 'E'
)

// A record starts with its kind, its length, its payload's checksum and a
// checksum of those three, which tells a damaged length from a file cut short.
const recordHeaderSize = 1 + 4 + 4 + 4

var (
	// ErrForeign is a file that is not a replay at all.
	ErrForeign = errors.New("not a Ringout replay")
	// ErrDamaged is wrapped by every error about a replay's bytes.
	ErrDamaged = errors.New("the replay is damaged")
)

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

func appendRecord(out []byte, kind recordKind, payload []byte) []byte {
	start := len(out)
	out = append(out, byte(kind))
	out = binary.LittleEndian.AppendUint32(out, uint32(len(payload)))
	out = binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(payload))
	out = binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(out[start:]))
	return append(out, payload...)
}

// recordReader reads one record after another.
type recordReader struct {
	from   io.Reader
	offset int
}

func (r *recordReader) readMagic() error {
	var start [len(magic) + 2]byte
	_, err := io.ReadFull(r.from, start[:])
	switch version := binary.LittleEndian.Uint16(start[len(magic):]); {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return err
	case err != nil || string(start[:len(magic)]) != magic:
		return ErrForeign
	case version < 1 || version > Version:
		return fmt.Errorf("the replay's format is version %d, and this Ringout reads up to version %d",
			version, Version)
	}
	r.offset = len(start)
	return nil
}

// next gives io.ErrUnexpectedEOF or io.EOF where the file is cut short.
func (r *recordReader) next() (recordKind, []byte, error) {
	var head [recordHeaderSize]byte
	if _, err := io.ReadFull(r.from, head[:]); err != nil {
		return 0, nil, err
	}
	if head == [recordHeaderSize]byte{} {
		// After a power cut, a file system may leave zeros for what it had not written.
		return 0, nil, io.ErrUnexpectedEOF
	}
	length := binary.LittleEndian.Uint32(head[1:])
	if crc32.ChecksumIEEE(head[:9]) != binary.LittleEndian.Uint32(head[9:]) || length > maxPayload {
		return 0, nil, damaged("no record starts at byte %d", r.offset)
	}
	if r.offset+recordHeaderSize+int(length) > MaxSize {
		return 0, nil, fmt.Errorf("the replay is larger than the limit of %d MiB", MaxSize>>20)
	}
	payload := make([]byte, length)
	if _, err := io.ReadFull(r.from, payload); err != nil {
		return 0, nil, err
	}
	if crc32.ChecksumIEEE(payload) != binary.LittleEndian.Uint32(head[5:]) {
		return 0, nil, damaged("the record at byte %d fails its checksum", r.offset)
	}
	r.offset += recordHeaderSize + len(payload)
	return recordKind(head[0]), payload, nil
}

func inflate(packed []byte) ([]byte, error) {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxPayload+1))
	if err != nil || len(plain) > maxPayload {
		return nil, damaged("a record does not inflate")
	}
	return plain, nil
}
