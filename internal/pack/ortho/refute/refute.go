// Package refute proves that rectangles or boxes do not fit, by reasons that a person can check.
package refute

import (
	"math/big"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Proof is a reason why a problem has no layout.
type Proof struct {
	Kind puzzle.EvidenceKind
	// Kinds are the pieces that it is about, unless it is about all.
	Kinds []int
	// Say writes it as a sentence.
	Say func(Terms) string
}

// Terms are the user's words for what a problem has in numbers.
type Terms interface {
	// Pieces names the pieces of some kinds that must be laid.
	Pieces(kinds []int) string
	// Measure writes a length, an area or a volume: a number of 1, 2 or 3 dimensions.
	Measure(amount *big.Int, dimensions int) string
}

// Find returns the plainest proof that about so much effort finds, or nil.
func Find(p ortho.Problem, effort search.Effort) *Proof {
	for _, prove := range []func(ortho.Problem) *Proof{byVolume, bySide, byMultiples, byPile} {
		if proof := prove(p); proof != nil {
			return proof
		}
	}
	return byScales(p, effort)
}

// Thorough is the effort after which more seldom finds a proof.
const Thorough search.Effort = 8_000_000

type prover struct {
	problem    ortho.Problem
	had, tried search.Effort
}

// New returns Find as a search, which tries again whenever it has had four times the effort.
func New(p ortho.Problem, _ uint64) ortho.Search { return &prover{problem: p} }

func (s *prover) Advance(_ search.Run, effort search.Effort) (ortho.Layout, ortho.Outcome) {
	s.had = min(s.had+min(effort, Thorough), Thorough)
	if s.had < min(4*s.tried, Thorough) {
		return nil, ortho.Unknown
	}
	s.tried = s.had
	switch {
	case Find(s.problem, s.had) != nil:
		return nil, ortho.None
	case s.had == Thorough:
		return nil, ortho.GivenUp
	}
	return nil, ortho.Unknown
}

func length(t Terms, n int64) string { return t.Measure(big.NewInt(n), 1) }

var (
	sideNames = [3]string{"width", "height", "depth"}
	bulkNames = map[int]string{2: "area", 3: "volume"}
)
