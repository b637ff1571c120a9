package sized

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/fit"
	"github.com/inlay/inlay/internal/pack/ortho/refute"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices.
const (
	// glance is the effort for a proof before any search.
	glance search.Effort = 80_000
	// adviceEffort is for each loosening of the rules. The answer is known, and should not wait for advice.
	adviceEffort search.Effort = 1_000_000
)

// refute returns a reason that needs no search, or nil.
func (t *Task) refute(run search.Run, asked ortho.Problem, cells *cellForm) *puzzle.Answer {
	run = run.Begin(search.Proofs)
	defer run.End()
	proof := refute.Find(asked, glance)
	if len(t.unfit) > 0 {
		proof = &refute.Proof{Kind: puzzle.UnfitPiece, Say: func(refute.Terms) string { return t.sayUnfit() }}
	}
	if proof == nil {
		return nil
	}
	run.Answered()
	return t.explain(run, proof, cells)
}

// exhausted is the reason once a search has found nothing.
func (t *Task) exhausted(run search.Run, asked ortho.Problem, cells *cellForm) *puzzle.Answer {
	proof := refute.Find(asked, refute.Thorough)
	if proof == nil {
		proof = &refute.Proof{Kind: puzzle.Exhausted, Say: func(refute.Terms) string {
			return "the search was exhausted: every way to lay the pieces was tried, and none fits"
		}}
	}
	return t.explain(run, proof, cells)
}

// explain puts a proof in the puzzle's words, with any advice. Where cells are few enough to count, the
// cell engines' reasons are plainer.
func (t *Task) explain(run search.Run, proof *refute.Proof, cells *cellForm) *puzzle.Answer {
	if cells != nil && cells.puzzle == t.Puzzle && cells.headStart() == 0 {
		field := place.NewField(t.Puzzle)
		if why := pack.Refute(run, field); why != nil {
			return pack.Explain(run, field, why)
		}
	}
	evidence, reason := puzzle.Evidence{Kind: proof.Kind, Pieces: t.names(t.owed(proof.Kinds))}, proof.Say(terms{t})
	switch {
	case proof.Kind == puzzle.UnfitPiece:
		evidence.Pieces = t.names(t.unfit)
	case proof.Kind != puzzle.Exhausted && t.Puzzle.Spacing > 0:
		reason = fmt.Sprintf("with the spacing of %s added to every side, the board's too, %s", t.length(int64(t.Puzzle.Spacing)), reason)
	}
	return words.Impossible(evidence, "%s%s", reason, t.advice(run.Aside()))
}

func (t *Task) sayUnfit() string {
	if len(t.unfit) > 1 {
		return fmt.Sprintf("pieces %s fit nowhere on the board", listed(t.names(t.unfit)))
	}
	piece := t.Puzzle.Pieces[t.unfit[0]]
	return fmt.Sprintf("piece %q fits nowhere on the board: it is %s, and the board %s", piece.Name, t.size(piece.Shape), t.size(t.Puzzle.Board))
}

// advice returns the first loosening of the rules that is soon seen to help.
func (t *Task) advice(run search.Run) string {
	helps := func(p puzzle.Puzzle) bool {
		looser := NewTask(&p)
		if len(looser.unfit) > 0 || checkCopies(looser.Problem) != nil {
			return false
		}
		_, outcome := fit.New(looser.Problem, run.Seed).Advance(run, adviceEffort)
		return outcome == ortho.Found
	}
	turning, turns := *t.Puzzle, false
	turning.Pieces = slices.Clone(turning.Pieces)
	for i, piece := range turning.Pieces {
		size := sizeOf(piece.Shape)
		turns = turns || piece.Turn == puzzle.NoTurn && !slices.Equal(ortho.Turnings(size, t.Board, true), ortho.Turnings(size, t.Board, false))
		turning.Pieces[i].Turn = puzzle.Rotate
	}
	if turns && helps(turning) {
		return `; there is a solution if the pieces may rotate (turn = "rotate")`
	}
	// With no piece that must be laid, gaps would only allow an empty board.
	gaps := *t.Puzzle
	gaps.Gaps = true
	if !t.Gaps && slices.ContainsFunc(t.Kinds, func(kind ortho.Kind) bool { return kind.Min > 0 }) && helps(gaps) {
		return "; there is a solution if part of the board may stay empty (gaps = true)"
	}
	return ""
}

// owed returns the pieces of some kinds that must be laid.
func (t *Task) owed(kinds []int) (pieces []int) {
	for _, k := range kinds {
		for _, piece := range t.pieces[k] {
			if t.Puzzle.Pieces[piece].Count.Min > 0 {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

func (t *Task) names(pieces []int) (names []string) {
	for _, piece := range pieces {
		names = append(names, t.Puzzle.Pieces[piece].Name)
	}
	return names
}

func listed(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return words.List(quoted, "and")
}

func (t *Task) length(n int64) string { return t.Puzzle.Unit.Length(int(n)) }

func (t *Task) size(shape *puzzle.Shape) string {
	size := sizeOf(shape)
	text := t.length(size[0]) + "x" + t.length(size[1])
	if t.Puzzle.Lattice.Solid() {
		text += "x" + t.length(size[2])
	}
	return text
}

// terms are a task's refute.Terms.
type terms struct{ *Task }

func (t terms) Pieces(kinds []int) string {
	var named []string
	for _, piece := range t.owed(kinds) {
		name := strconv.Quote(t.Puzzle.Pieces[piece].Name)
		if copies := t.Puzzle.Pieces[piece].Count.Min; copies > 1 {
			name = fmt.Sprintf("%d of %s", copies, name)
		}
		named = append(named, name)
	}
	return words.List(named, "and")
}

func (t terms) Measure(amount *big.Int, dimensions int) string {
	if dimensions == 1 {
		return t.length(amount.Int64())
	}
	return words.InUnit(t.Puzzle.Unit, new(big.Rat).SetInt(amount), dimensions)
}
