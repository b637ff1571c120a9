package smallest

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
)

// A span is all boards with sides from lo to hi. With gaps, a board holds whatever a smaller one does,
// so if the one at hi has no solution, none in the span has. Thus boards are never listed one by one,
// and the cost does not grow with the unit.
type span struct {
	lo, hi ortho.Vec
	// bound is a volume under which none of them has a solution.
	bound *big.Int
	// under is the best volume so far when hi was last brought down to it.
	under *big.Int
	// top tries the board at hi. Beside it, with less effort, middle tries a good part of the gap to the bound.
	top, middle *trial
	// spent is the effort that it has had, and earlier that before its present top.
	spent, earlier search.Effort
	closed         bool
}

// ranges is the hunt with gaps: branch and bound over spans.
type ranges struct {
	*set
	best  *standing
	spans []*span
	tried []*span
	// A top board that has a layout at once may gain next to nothing. While that happens, middles go
	// first, and ask for the gap to the bound divided by 2 to the power of stride. Otherwise it is 0.
	stride uint
	// roomy is the boards that are tried for a first layout, each larger than the last.
	roomy []*trial
}

// These are rough choices.
const (
	// A span is halved until its top board passes the best volume by no more than this part of the gap
	// to the pieces' own. Otherwise a hard trial could end with a layout that is no gain.
	overshoot = 0.25
	// Past so many spans, choosing among them would take longer than their turns.
	mostSpans = 4096
	// With more pieces than this, a wide span is halved without a try.
	fewPieces = 16
	// The first evenly/pieces spans have equal shares, and later ones less. A proof needs them all, but
	// with many pieces only good layouts are in reach, and those take much effort on a few boards.
	evenly = 2000
	// The top of a span has so many times the effort of its middle.
	topShare = 4
	// finestStride asks for so small a part of the gap that a top board gains as much by chance.
	finestStride = 5
)

func newRanges(run search.Run, s *set, best *standing) *ranges {
	s.stack(run, best)
	return &ranges{set: s, best: best, spans: []*span{{lo: s.lo, hi: s.hi, bound: new(big.Int)}}}
}

func (r *ranges) bound() (bound *big.Int) {
	for _, sp := range r.spans {
		r.tighten(sp)
		if !sp.closed {
			bound = least(bound, sp.bound)
		}
	}
	return bound
}

func (r *ranges) next(run search.Run, most int) (trials []*trial) {
	r.tried = r.tried[:0]
	if r.best.volume == nil {
		return r.first()
	}
	even := float64(max(evenly/r.pieces, 1))
	for len(trials) == 0 && run.Err() == nil {
		r.spans = slices.DeleteFunc(r.spans, func(sp *span) bool { return sp.closed })
		chosen := due(len(r.spans), most, func(i int) float64 {
			if sp := r.spans[i]; sp.top == nil || sp.top.outcome != ortho.GivenUp || sp.under != r.best.volume {
				return float64(sp.spent+r.firstTurn()) * max(float64(i+1)/even, 1)
			}
			return math.Inf(1)
		})
		if len(chosen) == 0 {
			break
		}
		for _, i := range chosen {
			if t := r.prepare(r.spans[i]); t != nil {
				t.keeps = t.search != nil || t.spent == 0 && i < mostKept
				trials, r.tried = append(trials, t), append(r.tried, r.spans[i])
			}
		}
	}
	return trials
}

// prepare returns the trial for a span's turn, or nil if the span is closed.
func (r *ranges) prepare(sp *span) *trial {
	r.tighten(sp)
	for !sp.closed && r.isWide(sp) && (sp.top != nil || r.pieces > fewPieces || r.task == nil) && len(r.spans) < mostSpans {
		r.halve(sp)
	}
	if sp.closed {
		return nil
	}
	if sp.top == nil {
		sp.top = &trial{set: r.set, board: sp.hi}
	}
	for sp.middle == nil && (sp.top.spent > 0 || r.stride > 0) {
		step := new(big.Int).Sub(r.best.volume, sp.bound)
		target := step.Sub(r.best.volume, step.Rsh(step, max(r.stride, 1)))
		probe := &span{lo: sp.lo, hi: sp.hi, bound: sp.bound}
		r.cut(probe, target)
		if probe.closed && target.Cmp(r.best.volume) < 0 {
			sp.bound = target
			continue
		}
		sp.middle = &trial{set: r.set, board: probe.hi, target: target}
		if probe.closed || probe.hi == sp.hi {
			sp.middle.outcome = ortho.GivenUp
		}
	}
	if sp.middle != nil && sp.middle.outcome == ortho.Unknown && topShare*sp.middle.spent <= sp.top.spent {
		return sp.middle
	}
	return sp.top
}

func (r *ranges) learn() {
	if n := len(r.roomy); n > 0 && r.roomy[n-1].board == r.hi && r.roomy[n-1].outcome == ortho.None {
		r.spans = nil
	}
	for _, sp := range r.tried {
		sp.spent = sp.earlier + sp.top.spent
		if m := sp.middle; m != nil && m.outcome == ortho.None {
			sp.bound, sp.middle = m.target, nil
		} else if m != nil && m.outcome == ortho.Found {
			r.stride = max(r.stride, 2) - 1
		}
		switch sp.top.outcome {
		case ortho.None:
			sp.closed, r.stride = true, 0
		case ortho.Found:
			found := sp.top.layout.board
			if found == r.best.board {
				r.stride = min(r.stride+1, finestStride)
			}
			sp.top = nil
			r.exclude(sp, found)
		}
	}
}

// exclude splits a span until its top is too small for a layout that is known.
func (r *ranges) exclude(sp *span, found ortho.Vec) {
	r.tighten(sp)
	if sp.closed || !sp.hi.Holds(found) {
		return
	}
	for _, axis := range r.shorter(sp) {
		if found[axis] > sp.lo[axis] && !r.isWide(sp) {
			r.split(sp, axis, found[axis])
			return
		}
	}
	r.halve(sp)
}

// tighten brings a span down to the boards that would beat the best so far.
func (r *ranges) tighten(sp *span) {
	if sp.closed || sp.under == r.best.volume && sp.under != nil {
		return
	}
	sp.under = r.best.volume
	r.cut(sp, sp.under)
	if sp.top != nil && (sp.closed || sp.top.board != sp.hi) {
		sp.top, sp.earlier = nil, sp.spent
	}
	if m := sp.middle; m != nil && (sp.top == nil || m.outcome != ortho.Unknown || m.target.Cmp(sp.under) >= 0) {
		sp.middle = nil
	}
}

// cut leaves a span only boards that are large enough for the pieces, and under a volume unless that is nil.
func (r *ranges) cut(sp *span, under *big.Int) {
	// Each step may allow another, but for as long as the sides are, so two rounds must do.
	for range 2 {
		for axis := range r.axes {
			if r.turns && axis > 0 {
				sp.hi[axis], sp.lo[axis-1] = min(sp.hi[axis], sp.hi[axis-1]), max(sp.lo[axis-1], sp.lo[axis])
			}
			enough := quotient(new(big.Int).Sub(r.volume, big.NewInt(1)), r.spaced(sp.hi), axis) + 1 - r.spacing[axis]
			sp.lo[axis] = r.up(axis, max(sp.lo[axis], enough))
			sp.closed = sp.lo[axis] > sp.hi[axis]
			if sp.closed {
				return
			}
		}
		for axis := range r.axes {
			if under != nil {
				sp.hi[axis] = min(sp.hi[axis], quotient(new(big.Int).Sub(under, big.NewInt(1)), sp.lo, axis))
			}
			sp.hi[axis] = r.down(axis, sp.hi[axis])
			sp.closed = sp.lo[axis] > sp.hi[axis]
			if sp.closed {
				return
			}
		}
	}
	// The spacing takes a smaller part of a larger board than of the one at lo.
	least, spaced := sp.lo.ExactVolume(), r.spaced(sp.lo).ExactVolume()
	byPieces := new(big.Int).Mul(r.volume, least)
	sp.bound = slices.MaxFunc([]*big.Int{sp.bound, least, byPieces.Quo(byPieces, spaced)}, (*big.Int).Cmp)
	sp.closed = under != nil && sp.bound.Cmp(under) >= 0
}

// quotient returns the side along an axis that, with a board's other sides, makes at most some volume.
func quotient(volume *big.Int, board ortho.Vec, axis int) int64 {
	const pastAnySide = 1 << 32
	board[axis] = 1
	side := board.ExactVolume()
	side.Quo(volume, side)
	if !side.IsInt64() {
		return pastAnySide
	}
	return min(side.Int64(), pastAnySide)
}

// shorter returns the axes along which a span may be split: all but the longest, which follows from them.
func (r *ranges) shorter(sp *span) (axes []int) {
	longest := slices.Index(sp.hi[:], slices.Max(sp.hi[:]))
	for axis := range r.axes {
		if axis != longest && sp.lo[axis] < sp.hi[axis] {
			axes = append(axes, axis)
		}
	}
	return axes
}

func (r *ranges) isWide(sp *span) bool {
	best, _ := r.best.volume.Float64()
	pieces, _ := r.volume.Float64()
	gap := best - pieces*sp.hi.Volume()/r.spaced(sp.hi).Volume()
	return sp.hi.Volume()-best > overshoot*max(gap, 0) && len(r.shorter(sp)) > 0
}

// halve splits a span where the ratio of its sides is greatest.
func (r *ranges) halve(sp *span) {
	ratio := func(axis int) float64 { return float64(sp.hi[axis]) / float64(sp.lo[axis]) }
	axis := slices.MaxFunc(r.shorter(sp), func(a, b int) int { return cmp.Compare(ratio(a), ratio(b)) })
	middle := int64(math.Sqrt(float64(sp.lo[axis]) * float64(sp.hi[axis])))
	r.split(sp, axis, min(max(middle, sp.lo[axis])+1, sp.hi[axis]))
}

// split gives the boards with a side under some length a span of their own. The squarer ones keep their
// place in the list, and so their share.
func (r *ranges) split(sp *span, axis int, at int64) {
	*sp = span{lo: sp.lo, hi: sp.hi, bound: sp.bound, spent: sp.spent, earlier: sp.spent}
	other := *sp
	sp.lo[axis], other.hi[axis] = at, at-1
	if side, _ := r.best.volume.Float64(); float64(at) > math.Pow(side, 1/float64(r.axes)) {
		*sp, other = other, *sp
	}
	r.tighten(sp)
	r.tighten(&other)
	if sp.closed {
		*sp = other
	} else if !other.closed {
		r.spans = append(r.spans, &other)
	}
}
