package apart

import (
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/puzzle"
)

// A Judge takes apart the assemblies that one count meets. It is a tally.Judge.
type Judge struct {
	// KeepsBest makes it work out the moves of the best assembly so far.
	KeepsBest bool
	// Each, unless it is nil, gets every distinct assembly that comes apart, with its moves, on the
	// thread that found it. An error ends the count.
	Each func(search.Run, *puzzle.Answer) error

	puzzle *puzzle.Puzzle
	space  pack.Assemblies
	spare  *atomic.Int64

	mu       sync.Mutex
	findings checkpoint.Findings
	best     *puzzle.Answer
}

// Open is the count's tally.Opener. The puzzle must have passed Check.
func (j *Judge) Open(run search.Run, p *puzzle.Puzzle, merge puzzle.Turn) (search.Space, *puzzle.Answer, error) {
	space, why, err := pack.OpenAssemblies(run, p, merge)
	j.puzzle, j.space, j.spare = p, space, roomOf(run)
	return space, why, err
}

// Findings implements tally.Judge.
func (j *Judge) Findings() *checkpoint.Findings {
	j.mu.Lock()
	defer j.mu.Unlock()
	return new(j.findings)
}

// Best returns an assembly of the highest level so far, or nil. It needs KeepsBest.
func (j *Judge) Best() *puzzle.Answer {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.best
}

// Resume implements tally.Judge.
func (j *Judge) Resume(run search.Run, found *checkpoint.Findings) error {
	var best *puzzle.Answer
	if j.KeepsBest && found.Apart > 0 {
		best = j.space.Answer(found.Witness)
		if err := NewTaker(run, j.puzzle).addMoves(best); err != nil {
			return err
		}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.findings, j.best = *found, best
	return nil
}

// Conclude implements tally.Judge.
func (j *Judge) Conclude(run search.Run, a *puzzle.Answer) (err error) {
	found := j.Findings()
	a.Apart, a.Level = new(big.Int).SetUint64(found.Apart), found.Level
	if found.Locked > 0 {
		run.Use(search.Slides, func(run search.Run) {
			a.Reason, a.Evidence, err = NewTaker(run, j.puzzle).explain(j.space.Answer(found.Witness).Placements)
		})
	}
	return err
}

// A bench is where one thread takes assemblies apart.
type bench struct {
	*Judge
	*Taker
	laid []Piece
	// lays has the piece of each option so far, with no form for one that lays none.
	lays     map[int32]Piece
	assembly []Piece
}

// Bench implements tally.Judge.
func (j *Judge) Bench(run search.Run) func(solution []int32, tag int) error {
	b := &bench{Judge: j, Taker: newTaker(run, j.puzzle, j.spare), lays: map[int32]Piece{}}
	b.laid, _ = b.piecesOf(j.puzzle.Laid)
	return b.judge
}

func (b *bench) judge(solution []int32, tag int) error {
	b.assembly = append(b.assembly[:0], b.laid...)
	for _, option := range solution {
		if piece := b.pieceOf(option); piece.form != nil {
			b.assembly = append(b.assembly, piece)
		}
	}
	if err := checkNumber(len(b.assembly)); err != nil {
		return err
	}
	defer b.run.Begin(search.Slides).End()
	defer b.tidy()
	whole := b.take(b.assembly)
	locked, err := b.findLocked(whole)
	if err != nil {
		return err
	}
	if locked != 0 {
		b.noteLocked(solution, locked.size())
		return nil
	}
	return b.noteApart(solution, tag, whole)
}

func (b *bench) pieceOf(option int32) Piece {
	piece, known := b.lays[option]
	if !known {
		if laid, cells := b.space.Lays(option); laid != nil && !laid.Hole {
			piece = b.Piece(cells, laid.Group)
		}
		b.lays[option] = piece
	}
	return piece
}

func (b *bench) noteLocked(solution []int32, pieces int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if f := &b.findings; f.Apart == 0 && (f.Locked == 0 || pieces < f.Locked) {
		f.Locked, f.Witness = pieces, slices.Clone(solution)
	}
}

// noteApart counts an assembly that findLocked has just taken apart.
func (b *bench) noteApart(solution []int32, tag int, whole set) (err error) {
	var distinct [][]int32
	for image, first := range b.space.Images(solution, tag) {
		if first {
			distinct = append(distinct, image)
		}
	}
	if len(distinct) == 0 {
		return nil
	}
	isBest := func(level int, f *checkpoint.Findings) bool { return f.Apart == 0 || level > f.Level }
	// The way that was found may not be the shortest, which matters only if it is longer than the best.
	level := b.firstMoves
	if isBest(level, b.Findings()) {
		if level, err = b.level(whole); err != nil {
			return err
		}
	}
	var best *puzzle.Answer
	if b.KeepsBest && isBest(level, b.Findings()) {
		best = b.space.Answer(distinct[0])
		if err := b.addMoves(best); err != nil {
			return err
		}
	}
	if err := b.list(distinct); err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if f := &b.findings; isBest(level, f) {
		f.Level, f.Locked, f.Witness, b.best = level, 0, slices.Clone(distinct[0]), best
	}
	b.findings.Apart += uint64(len(distinct))
	return nil
}

func (b *bench) list(solutions [][]int32) error {
	for i := 0; i < len(solutions) && b.Each != nil; i++ {
		answer := b.space.Answer(solutions[i])
		if err := b.addMoves(answer); err != nil {
			return err
		}
		if err := b.Each(b.run, answer); err != nil {
			return err
		}
	}
	return nil
}
