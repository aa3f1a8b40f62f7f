package sim

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/zeebo/xxh3"

	"ringout/sim/fixed"
)

// Most of a World is room that a match does not use, and is zero. Copies, hashes and
// snapshots cover only the part in use, so a small map does not pay for a large one.

// Extent is how much of a world's arrays its map needs. It stays the same through a match.
type Extent struct {
	MapBodies  int16 // the slots from FirstMapBody: the map's bodies, and then pieces
	Breakables int16
}

func (s *Sim) extent() Extent {
	e := Extent{MapBodies: int16(len(s.content.Map.Bodies)), Breakables: int16(len(s.breakables))}
	if len(s.pieces) > 0 {
		e.MapBodies += MaxPieces
	}
	return e
}

func (e Extent) bodies() int   { return int(FirstMapBody) + int(e.MapBodies) }
func (e Extent) contacts() int { return baseContacts + contactsPerBody*int(e.MapBodies) }

// headSize is that of the fields of a World which are always in use.
const headSize = unsafe.Offsetof(World{}.Props)

// spans is the world's own memory, as far as an extent and a count of bullets use it.
// Every supported target is little-endian, so the bytes are the same on all of them.
func (w *World) spans(e Extent, bullets int16) [8][]byte {
	return [...][]byte{
		w.head(),
		bytesOf(w.Props[:MaxProps+int(e.MapBodies)]),
		bytesOf(w.Bodies[:e.bodies()]),
		bytesOf(w.Sleep[:e.bodies()]),
		bytesOf(w.Anchors[:e.bodies()]),
		bytesOf(w.Contacts[:e.contacts()]),
		bytesOf(w.Wear[:e.Breakables]),
		bytesOf(w.Bullets[:bullets]),
	}
}

func (w *World) head() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(w)), headSize) }

func bytesOf[T any](items []T) []byte {
	var item T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item)))
}

// CopyFrom gives the same result as *w = *from, sooner.
func (w *World) CopyFrom(from *World) {
	if w.Extent != from.Extent {
		*w = *from
		return
	}
	bullets := max(w.BulletCount, from.BulletCount)
	source := from.spans(from.Extent, bullets)
	for i, span := range w.spans(from.Extent, bullets) {
		copy(span, source[i])
	}
}

// Hash covers every bit of the world that is in use.
func (w *World) Hash() (hash uint64) {
	const prime = 0x9e3779b97f4a7c15
	for _, span := range w.spans(w.Extent, w.BulletCount) {
		hash = hash*prime + xxh3.Hash(span)
	}
	return hash
}

// AppendTo appends a snapshot of the world, which Sim.Restore reads.
func (w *World) AppendTo(data []byte) []byte {
	for _, span := range w.spans(w.Extent, w.BulletCount) {
		data = append(data, span...)
	}
	return data
}

// Bytes is a new snapshot of the world.
func (w *World) Bytes() []byte { return w.AppendTo(nil) }

// Restore makes w from a snapshot of a world of this match. It leaves w alone
// if that could not be stepped safely.
func (s *Sim) Restore(w *World, data []byte) error {
	restored := new(World)
	copy(restored.head(), data)
	if restored.Extent != s.extent() || !fixed.Between(restored.BulletCount, 0, MaxBullets) {
		return errors.New("the world is not of this match")
	}
	size := 0
	for _, span := range restored.spans(restored.Extent, restored.BulletCount) {
		copy(span, data[min(size, len(data)):])
		size += len(span)
	}
	if size != len(data) {
		return fmt.Errorf("this world has %d bytes, not %d", size, len(data))
	}
	if err := s.Check(restored); err != nil {
		return err
	}
	*w = *restored
	return nil
}
