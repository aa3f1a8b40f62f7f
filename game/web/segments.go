package web

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// From the WebAssembly binary format.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0B
)

// maxMergedGap is the longest run of zeros, in bytes, that is written out to join two segments.
const maxMergedGap = 4096

var errNotGoWasm = errors.New(program + " is not a WebAssembly module as Go writes them")

// dataSegment is some of a module's first memory.
type dataSegment struct {
	address int
	data    []byte
}

// Compact rewrites a folder's program with the same first memory, in a few data segments. Go's linker starts a
// new one after any eight zeros, up to 100,000. Zeros compress to nothing, but each segment's address does not.
func Compact(dir string) error {
	path := filepath.Join(dir, program)
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if module, err = mergeDataSegments(module); err != nil {
		return err
	}
	return os.WriteFile(path, module, 0o644)
}

func mergeDataSegments(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	merged := slices.Clone(r.bytes(len(wasmHeader)))
	r.failed = string(merged) != wasmHeader
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			segments, ok := readSegments(section)
			section, r.failed = writeSegments(joined(segments)), !ok
		}
		merged = appendVector(append(merged, byte(id)), section)
	}
	if r.failed {
		return nil, errNotGoWasm
	}
	return merged, nil
}

func readSegments(section []byte) (segments []dataSegment, ok bool) {
	r := wasmReader{rest: section}
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.expect(0) // an active segment, of the only memory
		r.expect(opI32Const)
		address := r.number()
		r.expect(opEnd)
		segments = append(segments, dataSegment{address, r.bytes(r.number())})
	}
	return segments, !r.failed
}

func joined(segments []dataSegment) (merged []dataSegment) {
	slices.SortFunc(segments, func(a, b dataSegment) int { return a.address - b.address })
	end := 0
	for _, s := range segments {
		if gap := s.address - end; len(merged) > 0 && 0 <= gap && gap <= maxMergedGap {
			last := &merged[len(merged)-1]
			last.data = append(append(last.data, make([]byte, gap)...), s.data...)
		} else {
			merged = append(merged, dataSegment{s.address, slices.Clone(s.data)})
		}
		end = s.address + len(s.data)
	}
	return merged
}

func writeSegments(segments []dataSegment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = binary.AppendUvarint(append(section, 0, opI32Const), uint64(s.address))
		// The address is signed LEB128, so a last byte with its top bit of seven set would make it negative.
		if last := &section[len(section)-1]; *last&0x40 != 0 {
			*last |= 0x80
			section = append(section, 0)
		}
		section = appendVector(append(section, opEnd), s.data)
	}
	return section
}

func appendVector(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// wasmReader gives zeros once it has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

// number reads LEB128 that is not negative.
func (r *wasmReader) number() int {
	value, n := binary.Uvarint(r.rest)
	if n <= 0 || value >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[n:]
	return int(value)
}

func (r *wasmReader) expect(want int) { r.failed = r.number() != want || r.failed }

func (r *wasmReader) bytes(n int) (data []byte) {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	data, r.rest = r.rest[:n], r.rest[n:]
	return data
}
