package pack

import (
	"slices"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// leastOf improves a solution until it is the lexicographically first. Cell by cell, it asks for a
// solution that agrees on the cells before and has an earlier piece here.
func leastOf(run search.Run, f *place.Field, best []puzzle.Placement) ([]puzzle.Placement, error) {
	p := prefix{task: wholeTask(f), numbers: place.LayerOver[int](f.Free), shown: make([]int, len(f.Left)+1)}
	numbers := p.numbersOf(best)
	for _, c := range p.cells {
		for piece := range numbers.At(c) {
			if p.shown[piece] >= f.Left[piece].Max*f.Kinds[f.KindOf[piece]].Area {
				continue // every copy lies on the cells before
			}
			p.set(c, piece)
			better, found, err := p.constrained().find(run.Aside())
			if err != nil {
				return nil, err
			}
			if found {
				best, numbers = better, p.numbersOf(better)
				break
			}
		}
		p.set(c, numbers.At(c))
	}
	return best, nil
}

// A prefix says which piece lies on each of the first cells. An empty cell has the number after
// the last piece's.
type prefix struct {
	task
	numbers *place.Layer[int] // plus 1, so that 0 is an open cell
	shown   []int             // how many cells have each number
}

func (p prefix) set(c puzzle.Cell, number int) {
	if old := p.numbers.At(c); old > 0 {
		p.shown[old-1]--
	}
	p.numbers.Set(c, number+1)
	p.shown[number]++
}

func (p prefix) empty() int { return len(p.field.Left) }

func (p prefix) numbersOf(placements []puzzle.Placement) *place.Layer[int] {
	numbers := place.LayerOver[int](p.field.Free)
	for _, c := range p.cells {
		numbers.Set(c, p.empty())
	}
	for _, placement := range placements {
		for _, c := range placement.Cells {
			numbers.Set(c, p.field.Numbers[placement.Piece])
		}
	}
	return numbers
}

// constrained returns the task of finishing the prefix. A piece that it shows becomes a kind of its
// own. The others stay merged, or their orders would multiply every refutation.
func (p prefix) constrained() task {
	t := p.task
	t.kinds = nil
	var mayShow []int // by kind: the number, plus 1, that its cells may have
	for _, kind := range p.kinds {
		var unseen []int
		for _, piece := range kind.Pieces {
			if p.shown[piece] == 0 {
				unseen = append(unseen, piece)
			} else {
				t.kinds, mayShow = append(t.kinds, p.field.With(kind, []int{piece})), append(mayShow, piece+1)
			}
		}
		if unseen != nil {
			t.kinds, mayShow = append(t.kinds, p.field.With(kind, unseen)), append(mayShow, 0)
		}
	}
	t.cells = slices.DeleteFunc(slices.Clone(p.cells), func(c puzzle.Cell) bool { return p.numbers.At(c) == p.empty()+1 })
	t.spare = func(c puzzle.Cell) bool { return p.numbers.At(c) == 0 && p.spare(c) }
	t.keep = func(kind int, cells []puzzle.Cell) bool {
		agreed := 0
		for _, c := range cells {
			switch p.numbers.At(c) {
			case 0:
			case mayShow[kind]:
				agreed++
			default:
				return false
			}
		}
		// A single piece has to lie on all the cells that show it.
		return mayShow[kind] == 0 || t.kinds[kind].Max > 1 || agreed == p.shown[mayShow[kind]-1]
	}
	return t
}
