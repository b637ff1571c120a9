package reduce

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

func ofPieces(run search.Run, p *puzzle.Puzzle) (*Problem, error) {
	f := place.NewField(p)
	m, err := pack.Compile(run, f)
	if err != nil {
		return nil, err
	}
	kindName := func(kind int) string { return p.Pieces[f.Kinds[kind].Pieces[0]].Name }
	problem := &Problem{Matrix: m.Matrix, Cells: m.Cells}
	problem.Answer = func(solution []int32) *puzzle.Answer { return m.Layout(solution).Answer(f, f.Kinds) }
	for k, kind := range f.Kinds {
		for _, piece := range kind.Pieces[1:] {
			problem.Notes = append(problem.Notes, fmt.Sprintf("The piece %+q also stands for %+q, which is the same.", kindName(k), p.Pieces[piece].Name))
		}
	}
	for _, laid := range p.Laid {
		problem.Notes = append(problem.Notes, "Laid already, and left out: "+pieceOn(laid.Piece, laid.Cells))
	}
	problem.Meaning = func(option int32) string {
		var cells []puzzle.Cell
		for _, item := range m.Option(option) {
			if int(item) < len(m.Cells) {
				cells = append(cells, m.Cells[item])
			}
		}
		if m.KindOf[option] < 0 {
			return "nothing on " + position(cells[0])
		}
		return pieceOn(kindName(int(m.KindOf[option])), cells)
	}
	problem.Named = func() (*puzzle.Puzzle, []string) {
		n := newNaming(m.Matrix, m.Cells)
		for k, item := range m.KindItem {
			if item < 0 {
				n.explain("The piece %+q needs no item, since no solution can break its count.", kindName(k))
				continue
			}
			n.names[item] = []string{"p" + strconv.Itoa(f.Kinds[k].Pieces[0]+1)}
			n.explain("%s is the piece %+q.", n.names[item][0], kindName(k))
		}
		if last := len(n.names) - 1; last >= 0 && n.names[last] == nil {
			n.names[last] = []string{"empty"}
			n.explain("The item empty counts the cells that stay empty.")
		}
		return n.apply(m.Matrix)
	}
	return problem, nil
}

func pieceOn(name string, cells []puzzle.Cell) string {
	positions := make([]string, len(cells))
	for i, c := range cells {
		positions[i] = position(c)
	}
	return fmt.Sprintf("piece %+q on %s", name, strings.Join(positions, " "))
}
