package phys

import "slices"

// BitSet is a set of small numbers, in memory that the caller owns.
type BitSet []uint64

// Has reports whether i is in the set. Nothing past its end is.
func (s BitSet) Has(i int) bool { return uint(i>>6) < uint(len(s)) && s[i>>6]>>(i&63)&1 != 0 }

// Add puts i in the set.
func (s BitSet) Add(i int) { s[i>>6] |= 1 << (i & 63) }

// Remove takes i out of the set.
func (s BitSet) Remove(i int) { s[i>>6] &^= 1 << (i & 63) }

// update makes s a copy of another set, and reports whether that changed it.
func (s *BitSet) update(from BitSet) (changed bool) {
	if slices.Equal(*s, from) {
		return false
	}
	*s = append((*s)[:0], from...)
	return true
}
