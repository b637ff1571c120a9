package guillotine

import (
	"maps"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/pack/ortho"
)

// An axis has the lengths that blocks may have along it, in rising order up to the board's, and for
// each the ways to cut it into two others.
type axis struct {
	lengths []int64
	cuts    [][]cut
}

// A cut is two lengths, by their numbers.
type cut struct{ short, long int32 }

// newAxis finds the cuts. With trim, the longer part may reach past the end.
func newAxis(lengths []int64, trim bool) axis {
	a := axis{lengths, make([][]cut, len(lengths))}
	for i, whole := range lengths {
		for short, long := 0, i; short <= long; short++ {
			for long > 0 && lengths[short]+lengths[long-1] >= whole {
				long--
			}
			if short <= long && long < i && (trim || lengths[short]+lengths[long] == whole) {
				a.cuts[i] = append(a.cuts[i], cut{int32(short), int32(long)})
			}
		}
	}
	return a
}

// allLengths returns every length of a block in any layout by cuts, or nil if there are more than most.
// Both it and the rest of the side are sums of pieces' sides.
func allLengths(p ortho.Problem, along, most int, trim bool) []int64 {
	const listed = 4 // times as many sums, since many drop out
	sums, side := p.Positions(along, listed*most), p.Board[along]
	if sums == nil {
		return nil
	}
	var lengths []int64
	for _, sum := range sums[1:] {
		if _, restIsSum := slices.BinarySearch(sums, side-sum); sum < side && (trim || restIsSum) {
			lengths = append(lengths, sum)
		}
	}
	if len(lengths) >= most {
		return nil
	}
	return append(lengths, side)
}

// likelyLengths returns about so many lengths, by steps like Euclid's: take off as many times a unit
// as fit, and go on with the rest. The units come best first, and to pass one over, or to take it once
// less, is a discrepancy. Lengths with few of those are chosen.
func likelyLengths(side int64, units []int64, most int) []int64 {
	var chosen map[int64]int
	for allowed := 0; allowed <= most; allowed += 1 + allowed/4 {
		spare := map[int64]int{} // the discrepancies that are left at each length
		var visit func(length int64, left int)
		visit = func(length int64, left int) {
			if had, seen := spare[length]; length == 0 || seen && had >= left || chosen != nil && len(spare) > most {
				return
			}
			spare[length] = left
			for _, unit := range units {
				if unit > length || left < 0 {
					continue
				}
				for fewer := range min(int64(left)+1, length/unit) {
					run := (length/unit - fewer) * unit
					visit(length-run, left-int(fewer))
					if _, seen := spare[run]; !seen {
						spare[run] = -1
					}
				}
				left--
			}
		}
		visit(side, allowed)
		if chosen != nil && len(spare) > most {
			break
		}
		chosen = spare
	}
	return slices.Sorted(maps.Keys(chosen))
}

// unitsOf returns the sides of some kinds along an axis, and after each the lengths at which rows of
// it and of the first come level.
func unitsOf(p ortho.Problem, kinds []int, along int) (units []int64) {
	seen := map[int64]bool{}
	add := func(unit int64) {
		if unit <= p.Board[along] && !seen[unit] {
			seen[unit], units = true, append(units, unit)
		}
	}
	for _, k := range kinds {
		for _, length := range p.Kinds[k].Lengths(along) {
			add(length)
			add(length / integer.GCD(length, units[0]) * units[0])
		}
	}
	return units
}
