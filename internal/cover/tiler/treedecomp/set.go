package treedecomp

import "github.com/inlay/inlay/internal/search"

// longestEdge is the most placements in an edge, past which the search gives up. A rough choice, which
// keeps a set to four words.
const longestEdge = 256

// A set is some of the placements in an edge, by their places.
type set [longestEdge / 64]uint64

func (s *set) add(i int) { s[i/64] |= 1 << (i % 64) }

func (s set) union(t set) set { return set{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]} }

// A table finds sets in a list.
type table struct{ search.Table }

// find returns the slot that has a set, or would have it.
func (t table) find(s *set, list func(int32) *set) *int32 {
	return t.Slot(search.Hash(0, s[:]), func(i int32) bool { return *list(i) == *s })
}

// grow keeps the table at most half full of its n sets, which all differ.
func (t *table) grow(n int, list func(int32) *set) {
	if 2*n > len(t.Table) {
		t.Reset(n)
		for i := range int32(n) {
			*t.find(list(i), list) = i + 1
		}
	}
}
