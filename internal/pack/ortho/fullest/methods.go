package fullest

import (
	"slices"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/bound"
	"github.com/inlay/inlay/internal/pack/ortho/fit"
	"github.com/inlay/inlay/internal/pack/ortho/pallet"
	"github.com/inlay/inlay/internal/search"
)

// A method works on a standing for about so much effort, and reports whether more turns may bring something.
type method func(run search.Run, effort search.Effort, s *standing) (more bool)

func loading(l *pallet.Loader) method {
	return func(run search.Run, effort search.Effort, s *standing) bool {
		more := l.Worth() >= s.need || l.Improve(run, effort) // its first layout needs no turn
		if l.Worth() >= s.need {
			copies, layout := l.Best()
			s.offerCopies(run, copies, layout)
		}
		return more
	}
}

func proving(p *bound.Prover) method {
	return func(run search.Run, effort search.Effort, s *standing) bool {
		p.Bound = min(p.Bound, s.bound)
		more := p.Improve(run, effort, s.need-1)
		s.bound = p.Bound
		return more
	}
}

func optimising(o ortho.Heuristic) method {
	return func(run search.Run, effort search.Effort, s *standing) bool {
		more := o.Improve(run, effort)
		if layout, found := o.Best(); found && s.problem.Worth(layout) >= s.need {
			s.offer(run, slices.Clone(layout))
		}
		return more
	}
}

// fittingLeast seeks room for the copies that must be laid, until there is a layout.
func fittingLeast(p ortho.Problem, seed uint64) method {
	least := fit.New(p, seed)
	return func(run search.Run, effort search.Effort, s *standing) bool {
		if s.worth >= 0 {
			return false
		}
		layout, outcome := least.Advance(run, effort)
		switch outcome {
		case ortho.Found:
			s.offer(run, layout)
		case ortho.None:
			s.prove(run, bound.NoLayout)
		}
		return outcome == ortho.Unknown
	}
}

// fittingAll seeks room for every copy, for as long as the bound allows that.
func fittingAll(p ortho.Problem, worth int64, seed uint64) method {
	p.Kinds = slices.Clone(p.Kinds)
	for k := range p.Kinds {
		p.Kinds[k].Min = p.Kinds[k].Max
	}
	all := fit.New(p, seed)
	return func(run search.Run, effort search.Effort, s *standing) bool {
		if s.bound < worth {
			return false
		}
		layout, outcome := all.Advance(run, effort)
		switch outcome {
		case ortho.Found:
			s.offer(run, layout)
			s.prove(run, s.need-1)
		case ortho.None:
			s.prove(run, worth-1)
		}
		return outcome == ortho.Unknown
	}
}
