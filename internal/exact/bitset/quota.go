package bitset

import (
	"math"
	"math/bits"
)

// A quota is an item that is counted, such as a piece with several copies.
type quota struct {
	min, max int32
	tiers    []tier // by rising times
}

// A tier is the row of the options that use a quota at least so many times.
type tier struct{ times, row int32 }

// A spend is an option's use of a quota.
type spend struct{ quota, times int32 }

// A simpleQuota is one that no option uses twice, as is usual.
type simpleQuota struct {
	quota, min, max int32
	side            int32 // its row's place among the side rows
}

// listSimple fills in simple and needy, if all quotas are simple.
func (l *legend) listSimple() {
	for i, q := range l.quotas {
		if len(q.tiers) != 1 || q.tiers[0].times != 1 {
			l.simple, l.needy = nil, nil
			return
		}
		l.simple = append(l.simple, simpleQuota{int32(i), q.min, q.max, q.tiers[0].row - int32(l.once)})
		if q.min > 0 {
			l.needy = append(l.needy, l.simple[i])
		}
	}
}

// spend counts an option against its quotas, and strikes the options that would now overfill one.
func (t *Table) spend(v *view, option int32, live []uint64, used []int32) {
	if t.simple != nil && v.words == 1 { // as for most nodes, which then need no branch
		sides, full := v.rows[v.scanned*v.pitch:], uint64(0)
		for _, s := range t.spends[t.number(option)] {
			q := &t.simple[s.quota]
			used[s.quota]++
			full |= sides[int(q.side)*v.pitch] & uint64((q.max-used[s.quota]-1)>>31)
		}
		live[0] &^= full
		return
	}
	for _, s := range t.spends[t.number(option)] {
		q := &t.quotas[s.quota]
		used[s.quota] += s.times
		for _, tier := range q.tiers {
			if tier.times > q.max-used[s.quota] {
				v.strike(live, v.place[tier.row])
				break
			}
		}
	}
}

// neediest returns the row of the quota that has the least to spare in reaching its minimum, or -1
// if all have reached theirs. It is not ok if the live options are too few for one of them.
func (t *Table) neediest(v *view, live []uint64, used []int32) (row int32, ok bool) {
	if t.simple != nil && v.words == 1 {
		return neediestInWord(t.needy, v, live[0], used)
	}
	row = -1
	least := 0
	for i := range t.quotas {
		q := &t.quotas[i]
		spare := int(used[i] - q.min)
		if spare >= 0 {
			continue
		}
		var below int32
		for _, tier := range q.tiers {
			spare += int(tier.times-below) * v.count(live, v.place[tier.row])
			below = tier.times
		}
		if spare < 0 {
			return -1, false
		}
		if row < 0 || spare < least {
			row, least = v.place[q.tiers[0].row], spare
		}
	}
	return row, true
}

// neediestInWord is neediest for simple quotas and a view of one word, with no branch to mispredict.
func neediestInWord(needy []simpleQuota, v *view, live uint64, used []int32) (row int32, ok bool) {
	const none = math.MaxInt64
	sides, pitch, least := v.rows[v.scanned*v.pitch:], v.pitch, int64(none)
	for i, q := range needy {
		lack := q.min - used[q.quota]
		spare := int64(bits.OnesCount64(sides[int(q.side)*pitch]&live)) - int64(lack)
		reached := int64(lack-1) >> 63 // all ones, or none
		least = min(least, (spare<<32|int64(i)|reached)&^(reached<<63))
	}
	if least < 0 || least == none {
		return -1, least == none
	}
	return int32(v.scanned) + needy[uint32(least)].side, true
}
