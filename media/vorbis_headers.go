package media

import (
	"math"
	"math/bits"
)

// The Vorbis decoder allocates whatever the headers ask for, and never leaves a
// Huffman tree that has a gap. These functions walk the headers first, in the
// order of the Vorbis I specification, section 4.2.

// The limits of a setup header, which are above what encoders write.
const (
	maxBookEntries    = 1 << 13
	maxBookDimensions = 32
	maxAllEntries     = 1 << 16
)

// bitReader reads the least significant bit first. Past the end it gives zeros.
type bitReader struct {
	data string
	at   int64 // in bits
}

func (r *bitReader) read(width int) (n int64) {
	for i := range width {
		if r.left() > 0 {
			n |= int64(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return n
}

func (r *bitReader) flag() bool       { return r.read(1) == 1 }
func (r *bitReader) skip(width int64) { r.at += width }
func (r *bitReader) left() int64      { return 8*int64(len(r.data)) - r.at }

func readIdentification(r *bitReader) (channels, rate int64, ok bool) {
	const leastBlockBits, mostBlockBits = 6, 13
	r.skip(32) // the version
	channels, rate = r.read(8), r.read(32)
	r.skip(3 * 32) // the bit rates
	short, long := r.read(4), r.read(4)
	return channels, rate, leastBlockBits <= short && short <= long && long <= mostBlockBits
}

func checkComments(r *bitReader) bool {
	r.skip(8 * r.read(32)) // the vendor
	count := r.read(32)
	return 32*count <= r.left()
}

func checkSetup(r *bitReader) bool {
	var allEntries int64
	for range r.read(8) + 1 {
		entries, ok := readCodebook(r)
		allEntries += entries
		if !ok || allEntries > maxAllEntries {
			return false
		}
	}
	r.skip(16 * (r.read(6) + 1)) // the time domain transforms
	for _, check := range [...]func(*bitReader) bool{checkFloor, checkResidue} {
		for range r.read(6) + 1 {
			if !check(r) {
				return false
			}
		}
	}
	return r.left() > 0
}

func readCodebook(r *bitReader) (entries int64, ok bool) {
	r.skip(24) // the sync pattern
	dimensions, entries := r.read(16), r.read(24)
	if dimensions < 1 || dimensions > maxBookDimensions || entries < 1 || entries > maxBookEntries {
		return 0, false
	}
	if !checkCodeLengths(r, entries) {
		return 0, false
	}
	values := entries * dimensions
	switch r.read(4) {
	case 0:
		return entries, true
	case 1: // a lattice, whose side is worked out as the decoder does
		values = int64(math.Floor(math.Pow(float64(entries), 1/float64(dimensions))))
	}
	r.skip(2 * 32) // the least value, and the step
	width := r.read(4) + 1
	r.skip(1 + values*width)
	return entries, true
}

// checkCodeLengths holds a code to Kraft's equality, which says that its tree is full.
func checkCodeLengths(r *bitReader, entries int64) bool {
	const longest = 32
	var used, filled int64
	add := func(count, length int64) { used, filled = used+count, filled+count<<(longest-length) }
	if ordered := r.flag(); ordered {
		for length := r.read(5) + 1; used < entries && length <= longest; length++ {
			add(r.read(bits.Len64(uint64(entries-used))), length)
		}
		return used == entries && (filled == 1<<longest || used == 1)
	}
	sparse := r.flag()
	for range entries {
		if !sparse || r.flag() {
			add(1, r.read(5)+1)
		}
	}
	return filled == 1<<longest || used == 1
}

// checkFloor takes only type 1, as every encoder since Vorbis 1.0 writes.
func checkFloor(r *bitReader) bool {
	if r.read(16) != 1 {
		return false
	}
	var partitions, dimensions [16]int64 // by class
	var lastClass int64
	for range r.read(5) {
		class := r.read(4)
		partitions[class]++
		lastClass = max(lastClass, class)
	}
	for class := range lastClass + 1 {
		dimensions[class] = r.read(3) + 1
		subclassBits := r.read(2)
		r.skip(8*min(subclassBits, 1) + 8<<subclassBits) // its books
	}
	r.skip(2) // the multiplier
	width := r.read(4)
	for class, count := range partitions {
		r.skip(count * dimensions[class] * width)
	}
	return true
}

func checkResidue(r *bitReader) bool {
	r.skip(16) // the type
	begin, end := r.read(24), r.read(24)
	r.skip(24) // the size of a partition
	classes := r.read(6) + 1
	r.skip(8) // their book
	var books int
	for range classes {
		books += bits.OnesCount64(uint64(r.read(3)))
		if r.flag() {
			books += bits.OnesCount64(uint64(r.read(5)))
		}
	}
	r.skip(8 * int64(books))
	return begin <= end
}
