package cover

import (
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/cover/region"
)

// maxSum is the largest number that is tested for being a sum of sizes, and not only a multiple of
// their divisor. A rough choice: nearly all larger multiples are sums.
const maxSum = 1 << 14

// A sumSet tells the numbers that some terms add up to, each taken any number of times.
type sumSet struct {
	terms   []int
	divisor int
	reached []bool
}

func (s *sumSet) reach(n int) bool {
	if n > maxSum {
		return n%s.divisor == 0
	}
	for sum := len(s.reached); sum <= n; sum++ {
		ends := func(term int) bool { return term <= sum && s.reached[sum-term] }
		s.reached = append(s.reached, sum == 0 || slices.ContainsFunc(s.terms, ends))
	}
	return s.reached[n]
}

// sums returns a function that gives the sums of some measures of a colour's sizes.
func (k *catalog) sums(measures func(region.Size) []int) func(color uint16) *sumSet {
	sets := make([]sumSet, len(k.palettes))
	for n, palette := range k.palettes {
		s := &sets[n]
		for _, i := range palette {
			for _, term := range measures(k.sizes[i]) {
				s.terms, s.divisor = append(s.terms, term), integer.GCD(s.divisor, term)
			}
		}
		slices.Sort(s.terms)
		s.terms = slices.Compact(s.terms)
	}
	return func(color uint16) *sumSet { return &sets[k.paletteOf[color]] }
}
