package beam

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A score is a state's slips less the logarithm of its odds, so low scores are best.
// The weights are rough choices.
const (
	// unit is a factor of e in the odds. Scores are whole numbers, so it is their precision.
	unit = 256
	// slipScore says that a slip pays if it makes the odds e^4 times as good.
	slipScore = 4 * unit
	// unknownWorth is the cost of using up an unreadable side. A little less than a slip, it keeps them
	// for the places where nothing else fits.
	unknownWorth = 7 * unit / 2
	// looseWeight is what a side that finds no partner counts for in a pairing, where a pair counts 1.
	looseWeight = 0.6
)

// A tally is an index of the table of logarithms. Changes to it wrap round, so they may be negative.
type tally = uint16

const tallyBytes = 2

// The odds say how well the tiles that are left will fit. They count the ways in which the sides
// with each label can pair up, among themselves and with the open sides of the tiles that are laid.
// The count is highest when a few labels have been used up, and when the open sides ask for labels
// that are plentiful; so ranking by it finds, for any set of tiles, which labels to spend first.
//
// A label and its mate are one family. Its tally packs two counts, of its sides in stock and its open
// sides, into an index of logs, which has the logarithm of the pairings for each. So a tile changes
// the odds by four additions and eight look-ups.
type odds struct {
	// family 0 has the marks that are not counted.
	family [256]uint8
	// inStock and asked are what a side in stock and an open side add to their family's tally.
	inStock, asked [256]tally
	// askedByRim is what a side of the rim adds to the tally of its label.
	askedByRim tally
	// empty has each family's tally when it has no sides.
	empty []tally
	logs  []int32
	// paired are the marks whose pairings are counted.
	paired []mark
	// flat is the mark that only the outside fits, or else paid.
	flat mark
}

// newOdds returns the odds for a stock, when so many sides face the outside, and at most so many
// others are open at once.
func newOdds(s *stock, rimSides, openSides int) *odds {
	o := &odds{empty: []tally{0}, logs: []int32{0}}
	j, sides := s.jigsaw, s.countSides()
	if rim := markOf(j.Rim); j.Mate[j.Rim] == jigsaw.Nothing {
		o.flat = rim
		// Each flat side too few makes a slip, and so does each too many unless it can be left over.
		spare := len(s.kinds) > s.cells
		const minusOne = ^tally(0)
		o.addLine(rim, minusOne, -rimSides, sides[rim], func(surplus int32) int32 {
			if spare {
				return min(surplus, 0) * slipScore
			}
			return min(surplus, -surplus) * slipScore
		})
	} else if j.Rim != jigsaw.Unknown {
		openSides += rimSides
	}
	o.addLine(unknown, 1, 0, sides[unknown]+openSides, func(n int32) int32 { return n * unknownWorth })
	o.addPairings(j, sides, openSides+o.mostInward(s)+1)
	if j.Rim != jigsaw.Unknown {
		o.askedByRim = o.asked[markOf(j.Rim)]
	}
	return o
}

// facesInward reports whether a side is across from a tile's only flat side. Two of those cannot meet,
// so they are counted with the open sides.
func (o *odds) facesInward(tile *option, side int) bool {
	for other, m := range tile.marks {
		if (m == o.flat) != (other == jigsaw.Opposite(side)) {
			return false
		}
	}
	return true
}

// mostInward returns a number of sides facing inward that no family has more of.
func (o *odds) mostInward(s *stock) int {
	var sides [256]int
	for tile := range s.kinds {
		for side, m := range s.options[tile].marks {
			sides[m] += boolToInt(o.facesInward(&s.options[tile], side))
		}
	}
	return 2 * slices.Max(sides[:])
}

// weight returns what a side of a tile in stock adds to its family's tally.
func (o *odds) weight(tile *option, side int) tally {
	if o.facesInward(tile, side) {
		return o.asked[tile.marks[side]]
	}
	return o.inStock[tile.marks[side]]
}

// sidesInStock returns that count of a paired mark's tally.
func (o *odds) sidesInStock(m mark, t tally) int {
	return int((t - o.empty[o.family[m]]) / o.inStock[m])
}

// addLine adds a family of one mark, whose odds depend on one number from low to high.
func (o *odds) addLine(m mark, asked tally, low, high int, log func(int32) int32) {
	o.family[m], o.inStock[m], o.asked[m] = uint8(len(o.empty)), 1, asked
	o.empty = append(o.empty, tally(len(o.logs)-low))
	for n := low; n <= high; n++ {
		o.logs = append(o.logs, log(int32(n)))
	}
}

// addPairings adds the families of the labels that make joins.
func (o *odds) addPairings(j *jigsaw.Square, sides *[256]int, stride int) {
	// A flip may change a label that meets itself, so both that a side can show are then one family.
	partners := slices.Clone(j.Mate)
	for label, mate := range j.Mate {
		if mate == jigsaw.Label(label) {
			partners[label] = j.Flipped(mate)
		}
	}
	most := 0
	for label, mate := range partners {
		switch {
		case mate > jigsaw.Label(label):
			most = max(most, sides[markOf(jigsaw.Label(label))]+sides[markOf(mate)])
		case mate == jigsaw.Label(label) && mate != jigsaw.Unknown:
			most = max(most, sides[markOf(mate)])
		}
	}
	if len(o.logs)+(most+1)*stride > math.MaxUint16 {
		// The table is too long for a tally. But among so many sides, an open one is much like one in stock.
		most, stride = most+stride, 1
	}
	for label, mate := range partners {
		if mate >= jigsaw.Label(label) && mate != jigsaw.Unknown {
			for _, m := range slices.Compact([]mark{markOf(jigsaw.Label(label)), markOf(mate)}) {
				o.paired = append(o.paired, m)
				o.family[m], o.inStock[m], o.asked[m] = uint8(len(o.empty)), tally(stride), 1
			}
			o.empty = append(o.empty, tally(len(o.logs)))
		}
	}
	o.logs = append(o.logs, logPairings(most, stride)...)
}

// logPairings tabulates the logarithm of P(n, f), the pairings of n sides in stock and f open sides, at
// n*stride + f. A side is either loose or paired with one in stock, since open sides cannot meet:
//
//	P(n, 0) = looseWeight*P(n-1, 0) + (n-1)*P(n-2, 0)
//	P(n, f) = looseWeight*P(n, f-1) + n*P(n-1, f-1)
//
// It works with the ratios of neighbours in the table, since the numbers themselves would overflow.
func logPairings(most, stride int) []int32 {
	logs := make([]int32, (most+1)*stride)
	// ratio[f] is P(n-1, f) / P(n, f), and growth is P(n, f) / P(n, f-1).
	ratio := make([]float64, stride)
	lastGrowth := make([]float64, stride)
	first := 0.0
	for n := range most + 1 {
		if n > 0 {
			ratio[0] = 1 / (looseWeight + float64(n-1)*ratio[0])
			first -= math.Log(ratio[0])
		}
		sum := first
		for f := range stride {
			if f > 0 {
				growth := looseWeight + float64(n)*ratio[f-1]
				ratio[f], lastGrowth[f] = ratio[f-1]*lastGrowth[f]/growth, growth
				sum += math.Log(growth)
			}
			logs[n*stride+f] = int32(math.Round(sum * unit))
		}
	}
	return logs
}
