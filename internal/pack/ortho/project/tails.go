package project

import (
	"math"
	"math/bits"
)

// shortSums is how many sums a stock lists. Longer ones lie so close together that they rule out little.
const shortSums = 32

// A tail is the least lengths that the pieces of a stock add up to in a row, in rising order from 0.
// If there are fewer, the rest are MaxInt32.
type tail struct {
	stock uint64
	sums  [shortSums]int32
}

// waste returns how much of a row of some length must stay empty.
func (t *tail) waste(length int64) int64 {
	if length >= int64(t.sums[shortSums-1]) {
		return 0
	}
	at := 0
	for step := shortSums / 2; step > 0; step /= 2 {
		at += step & int((int64(t.sums[at+step])-length-1)>>63)
	}
	return length - int64(t.sums[at])
}

const (
	// The table of tails grows with its misses, from the fewest entries to the most.
	fewestTails, mostTails = 4, 1 << 14
	tailBytes              = 8 + 4*shortSums
	// The effort of adding a piece to a tail, and of measuring a lane.
	mergeEffort, laneEffort = 150, 8
)

// tailOf returns the tail of a stock that is not empty, from a table of the latest.
func (t *sweeper) tailOf(stock uint64) *tail {
	if t.misses >= 2*len(t.tails) && len(t.tails) < mostTails && int64(4*len(t.tails)*tailBytes) < t.seen.memory || t.tails == nil {
		t.tails = make([]tail, max(4*len(t.tails), fewestTails))
	}
	slot := &t.tails[scattered(stock)&(len(t.tails)-1)]
	if slot.stock == stock {
		return slot
	}
	// Stocks share the tail that they have without their largest piece.
	k := t.kindAt[bits.TrailingZeros64(stock)]
	less := tail{stock: stock - k.one}
	if less.stock != 0 {
		less = *t.tailOf(less.stock)
	} else {
		for i := 1; i < shortSums; i++ {
			less.sums[i] = math.MaxInt32
		}
	}
	t.misses++
	t.spent += mergeEffort
	slot.stock = stock
	var plain, first, second int
	for i := range slot.sums {
		a, b, c := int64(less.sums[plain]), int64(less.sums[first])+k.widths[0], int64(less.sums[second])+k.widths[1]
		sum := min(a, b, c)
		slot.sums[i] = int32(sum)
		plain, first, second = plain+one(a == sum), first+one(b == sum), second+one(c == sum)
	}
	return slot
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

// A field is a kind's part of a stock.
type field struct {
	one    uint64
	widths [2]int64
}
