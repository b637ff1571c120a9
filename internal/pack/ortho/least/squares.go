package least

import (
	"math"
	"math/rand/v2"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/network"
	"github.com/inlay/inlay/internal/search"
)

// mostListed is the most sizes of square that are worth listing, for the methods that take a list. A rough choice.
const mostListed = 1 << 9

// Squares takes a flat board, for the fewest squares with sides up to largest. All are of kind 0.
func Squares(board ortho.Vec, largest int64, seed uint64) *Optimiser {
	return squares(board, min(largest, board[0], board[1]), seed, func(int64) int { return 0 })
}

// allSquaresUpTo returns the largest side, if the pieces are any number of every square up to it, each worth 1. Else it returns 0.
func allSquaresUpTo(p ortho.Problem) int64 {
	sides := map[int64]bool{}
	for _, kind := range p.Kinds {
		size := kind.Sizes[0]
		if !p.Flat() || size[0] != size[1] || size[0] > int64(len(p.Kinds)) || sides[size[0]] ||
			kind.Worth != 1 || kind.Min > 0 || int64(kind.Max) < min(p.Board.Area()/size.Area(), ortho.MostCopies) {
			return 0
		}
		sides[size[0]] = true
	}
	return int64(len(sides))
}

func squares(board ortho.Vec, largest int64, seed uint64, kindOf func(side int64) int) *Optimiser {
	apart := ((board[0]-1)/largest + 1) * ((board[1]-1)/largest + 1) // points of which no square covers two
	o := newOptimiser(max(apart, int64(network.Least(board[0], board[1]))), count)
	offer := func(run search.Run, layout ortho.Layout) {
		kinds := map[int64]int{}
		for i, placed := range layout {
			if _, known := kinds[placed.Size[0]]; !known {
				kinds[placed.Size[0]] = kindOf(placed.Size[0])
			}
			layout[i].Kind = kinds[placed.Size[0]]
		}
		o.offer(run, layout)
	}
	o.methods = []method{o.sampling(board, largest, seed, offer)}
	if apart <= network.MostSquares {
		o.methods = append(o.methods, o.networks(board, largest, offer))
	}
	if largest <= mostListed {
		p := ortho.Problem{Board: board}
		for side := int64(1); side <= largest; side++ {
			p.Kinds = append(p.Kinds, ortho.Kind{Sizes: []ortho.Vec{{side, side, 1}}, Max: int(min(board.Area()/side/side, math.MaxInt32)), Worth: 1})
		}
		o.methods = append(o.methods, o.cutting(p, false, offer))
		o.addSkylines(p, seed, offer)
	}
	return o
}

// networks asks for as few squares as the bound, whenever it has saved up the effort for that.
func (o *Optimiser) networks(board ortho.Vec, largest int64, offer offer) method {
	// Skylines do as well up to about this side, and then ever worse.
	const evenSide, mostShare = 4, 64
	solver := network.New(largest)
	var saved search.Effort
	return method{search.Networks, search.Effort(min(largest*largest/(evenSide*evenSide)+1, mostShare)), func(run search.Run, effort search.Effort) bool {
		for saved += effort; !o.best.Proved(); {
			_, _, bound := o.best.Best()
			takes, bytes := network.Effort(int(min(bound, network.MostSquares)))
			if bound > network.MostSquares || bytes > run.Memory/2 {
				return false
			}
			if saved < takes {
				break
			}
			saved -= takes
			switch layout, err := solver.Within(run, board[0], board[1], int(bound)); {
			case err != nil:
				return true
			case layout != nil:
				offer(run, layout)
			default:
				o.best.Prove(run, bound+1)
			}
		}
		return true
	}}
}

// sampling makes layouts by Euclid's steps and sampled cuts, with twice the samples each time.
func (o *Optimiser) sampling(board ortho.Vec, largest int64, seed uint64, offer offer) method {
	const firstSamples, lastSamples = 8, 1 << 18
	s := &sampler{largest: largest, samples: firstSamples, rng: rand.New(rand.NewPCG(seed, 0))}
	var credit search.Effort
	return method{search.Euclid, 2, func(run search.Run, effort search.Effort) bool {
		credit += effort
		if credit < 0 {
			return true
		}
		s.ctx, s.plans, s.spent = run, map[[2]int64]split{}, 0
		switch squares := s.plan(board[0], board[1]).squares; {
		case squares > ortho.MostCopies:
			o.TooMany = true
		case squares < o.cost():
			offer(run, s.lay(make(ortho.Layout, 0, squares), ortho.Vec{}, board))
		}
		credit -= s.spent
		s.samples *= 2
		return s.samples <= min(lastSamples, max(8*largest, firstSamples))
	}}
}
