package pack

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
)

// A supply is pieces as a colouring sees them.
type supply struct {
	area        int
	least, most int   // copies
	darks       []int // the numbers of dark cells that one can cover, in rising order
}

func addSupply(supplies []supply, s supply) []supply {
	i := slices.IndexFunc(supplies, func(old supply) bool { return old.area == s.area && slices.Equal(old.darks, s.darks) })
	if i < 0 {
		return append(supplies, s)
	}
	supplies[i].least += s.least
	supplies[i].most += s.most
	return supplies
}

// shortfall ends a sentence on why the supplies cannot cover an area with so many dark cells. It
// returns "" if they might.
func shortfall(supplies []supply, who string, area, dark int) string {
	mostDark := mostCovered(supplies, area, func(s supply) int { return s.darks[len(s.darks)-1] })
	leastDark := area - mostCovered(supplies, area, func(s supply) int { return s.area - s.darks[0] })
	balanced := !slices.ContainsFunc(supplies, func(s supply) bool { return len(s.darks) > 1 || 2*s.darks[0] != s.area })
	switch {
	case balanced && 2*dark != area:
		return "and every piece covers as many dark cells as light ones"
	case dark > mostDark:
		return fmt.Sprintf("but %s can account for at most %d dark ones", who, mostDark)
	case dark < leastDark:
		return fmt.Sprintf("but %s account for at least %d dark ones", who, leastDark)
	}
	rest, modulus := residue(supplies, area)
	switch {
	case modulus < 2 || (dark-rest)%modulus == 0:
		return ""
	case modulus == 2:
		return fmt.Sprintf("but %s always cover an %s number of dark ones", who, [...]string{"even", "odd"}[rest])
	}
	return fmt.Sprintf("but the number of dark ones that %s cover always leaves %d when divided by %d", who, rest, modulus)
}

// mostCovered bounds how many cells of one shade the supplies can cover within an area, by taking
// the richest pieces first and allowing a part of the last.
func mostCovered(supplies []supply, area int, best func(supply) int) (covered int) {
	var richest []supply
	for _, s := range supplies {
		covered, area = covered+s.least*best(s), area-s.least*s.area
		if s.most > s.least {
			richest = append(richest, s)
		}
	}
	slices.SortFunc(richest, func(a, b supply) int { return cmp.Compare(best(b)*a.area, best(a)*b.area) })
	for _, s := range richest {
		further := s.most - s.least
		if further > area/s.area {
			return covered + area*best(s)/s.area
		}
		covered, area = covered+further*best(s), area-further*s.area
	}
	return covered
}

// residue returns what the dark cells in an area must leave when divided by a modulus, which is
// below 2 if nothing follows. A T tetromino, say, covers 1 or 3 dark cells of a chessboard, so 15 of
// them cover an odd number.
//
// Each free choice, of one more copy or of another placement, changes the totals by a vector (area,
// dark). Euclid's algorithm reduces them all to two, (step, darkStep) and (0, modulus): the Hermite
// normal form of their lattice.
func residue(supplies []supply, area int) (rest, modulus int) {
	step, darkStep := 0, 0
	add := func(a, d int) {
		for a != 0 {
			q := step / a
			step, darkStep, a, d = a, d, step-q*a, darkStep-q*d
		}
		modulus = integer.GCD(modulus, d)
	}
	for _, s := range supplies {
		area, rest = area-s.least*s.area, rest+s.least*s.darks[0]
		for _, dark := range s.darks {
			add(0, dark-s.darks[0])
		}
		if s.most > s.least {
			add(s.area, s.darks[0])
		}
	}
	if modulus < 2 {
		return 0, modulus
	}
	if step != 0 {
		rest += area / step * darkStep
	}
	return (rest%modulus + modulus) % modulus, modulus
}
